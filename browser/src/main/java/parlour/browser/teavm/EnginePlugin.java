package parlour.browser.teavm;

import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Parlour's part in compiling the engine to JavaScript. TeaVM finds it as a service; it never runs in a browser. */
public final class EnginePlugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(new Grafter());
        host.add(new RegexSubstitution());
        host.add(new Mender());
        if (Boolean.parseBoolean(host.getProperties().getProperty("parlour.checkWholeEngine"))) {
            host.add(new Portability());
        }
        host.add(new Embedder(host.getClassLoader()));
    }
}
