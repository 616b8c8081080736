package parlour.browser.teavm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import parlour.browser.Face;
import parlour.text.BadInputException;
import parlour.text.Json;

/** The compiled engine's way in. Its one function is a global in a page or a worker, and an export in Node. */
public final class Bridge {
    private static final Face FACE = new Face(System::nanoTime);

    private Bridge() {}

    /** Makes a call of the {@link Face}, and gives {@code {reply}}, or {@code {refusal}} with words for the reader. */
    @JSExport
    public static @Nullable JSObject parlourEngine(String name, JSObject request) {
        Object outcome;
        try {
            Json reply = FACE.call(name, Json.wrap(ScriptValues.toJava(request)));
            outcome = Json.object("reply", reply.plain());
        } catch (BadInputException e) {
            outcome = Json.object("refusal", e.explanation().in(FACE.language()));
        }
        return ScriptValues.toScript(outcome);
    }
}
