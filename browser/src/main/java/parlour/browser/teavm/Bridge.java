package parlour.browser.teavm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;
import parlour.browser.Face;
import parlour.text.BadInputException;
import parlour.text.Json;

/** Carries a call from a script to a {@link Face}, and its outcome back. */
final class Bridge {
    private Bridge() {}

    /** Gives {@code {reply}}, or {@code {refusal}} with words for the reader. */
    static @Nullable JSObject call(Face face, String name, JSObject request) {
        Object outcome;
        try {
            Json reply = face.call(name, Json.wrap(ScriptValues.toJava(request)));
            outcome = Json.object("reply", reply.plain());
        } catch (BadInputException e) {
            outcome = Json.object("refusal", e.explanation().in(face.language()));
        } catch (RuntimeException e) {
            if (!isExhaustion(JSExceptions.getJSException(e))) {
                throw e;
            }
            outcome = Json.object("refusal", face.language().say("engine.exhausted"));
        }
        return ScriptValues.toScript(outcome);
    }

    /** Whether the stack ran out, or a string or an array could not be made so large. Firefox has its own name for it. */
    @JSBody(
            params = "error",
            script = "return !!error && (error.name === 'RangeError' || error.name === 'InternalError');")
    private static native boolean isExhaustion(@Nullable JSObject error);
}
