package parlour.browser.teavm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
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
        } catch (RuntimeException e) {
            if (!isExhaustion(JSExceptions.getJSException(e))) {
                throw e;
            }
            outcome = Json.object("refusal", FACE.language().say("engine.exhausted"));
        }
        return ScriptValues.toScript(outcome);
    }

    /** Whether the stack ran out, or a string or an array could not be made so large. Firefox has its own name for it. */
    @JSBody(
            params = "error",
            script = "return !!error && (error.name === 'RangeError' || error.name === 'InternalError');")
    private static native boolean isExhaustion(@Nullable JSObject error);
}
