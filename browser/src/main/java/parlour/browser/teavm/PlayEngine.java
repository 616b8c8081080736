package parlour.browser.teavm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import parlour.browser.Face;

/** The way in to {@code play.js}, which an export carries. TeaVM leaves out all that its calls cannot reach. */
public final class PlayEngine {
    private static final Face FACE = Face.playing(System::nanoTime);

    private PlayEngine() {}

    /** Makes a call of {@link Face#playing}. */
    @JSExport
    public static @Nullable JSObject parlourEngine(String name, JSObject request) {
        return Bridge.call(FACE, name, request);
    }
}
