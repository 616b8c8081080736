package parlour.browser.teavm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import parlour.browser.Face;

/** The way in to {@code engine.js}. Its one function is a global in a page or a worker. */
public final class WholeEngine {
    private static final Face FACE = Face.whole(System::nanoTime);

    private WholeEngine() {}

    /** Makes a call of {@link Face#whole}. */
    @JSExport
    public static @Nullable JSObject parlourEngine(String name, JSObject request) {
        return Bridge.call(FACE, name, request);
    }
}
