package parlour.browser.teavm;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import parlour.offline.Assets;
import parlour.text.Resources;
import parlour.text.Unicode;

/** The few methods of the engine that ask the platform for something, as a browser answers them. */
public final class EngineStandIns {
    private EngineStandIns() {}

    /** Finds resources. A page can add to those that are embedded, with a global function {@code parlourResource}. */
    public static final class OfResources {
        private OfResources() {}

        @StandsIn(Resources.class)
        public static Optional<byte[]> find(String name) {
            String all = embedded();
            int entry = all.indexOf(Embedder.ENTRY + name + Embedder.TEXT);
            if (entry < 0) {
                return handedIn(name);
            }
            int start = all.indexOf(Embedder.TEXT, entry) + 1;
            return Optional.of(
                    all.substring(start, all.indexOf(Embedder.ENTRY, start)).getBytes(StandardCharsets.UTF_8));
        }
    }

    @StandsIn(Assets.class)
    public static Optional<byte[]> find(String name) {
        return handedIn("assets/" + name);
    }

    @StandsIn(Unicode.class)
    public static String normalised(String text, String form) {
        return normalize(text, form);
    }

    private static Optional<byte[]> handedIn(String name) {
        return ScriptValues.toJava(askPage(name)) instanceof byte[] bytes ? Optional.of(bytes) : Optional.empty();
    }

    /** Given its body by {@link Embedder}. */
    static native String embedded();

    @JSBody(params = "name", script = "return globalThis.parlourResource && globalThis.parlourResource(name);")
    private static native JSObject askPage(String name);

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String normalize(String text, String form);
}
