package parlour.browser;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.story.Ink;
import parlour.story.check.Timekeeper;
import parlour.text.Json;
import parlour.text.Language;

/** What the engine shows to scripts: calls by name, each from a JSON request to a JSON reply. One page has one. */
public final class Face {
    /** Answers one kind of request. A {@code BadInputException} reaches the script as a {@code BadInput}. */
    @FunctionalInterface
    public interface Call {
        /** Anything that {@link Json#write} takes. Bytes arrive as a {@code Uint8Array}, and messages as text. */
        @Nullable
        Object answer(Json request);
    }

    /** How much memory to count on. A browser does not tell, and closes a tab that takes too much. */
    public static final long HEAP = 256 << 20;

    private final Map<String, Call> calls = new HashMap<>();
    private final Timekeeper clock;
    private Language language = Language.ENGLISH;

    private Face(Timekeeper clock) {
        this.clock = clock;
        LanguageCalls.addTo(this);
        FillCalls.addTo(this);
    }

    /** Every call. */
    public static Face whole(Timekeeper clock) {
        Face face = new Face(clock);
        PlayerCalls.addTo(face, files -> Ink.compile(files).orThrow());
        ExportCalls.addTo(face);
        CardCalls.addTo(face);
        WorkshopCalls.addTo(face);
        ReviewCalls.addTo(face);
        return face;
    }

    /** The calls that play fill-ins and compiled stories, which reach neither the compiler nor the checker. */
    public static Face playing(Timekeeper clock) {
        Face face = new Face(clock);
        PlayerCalls.addTo(face, Ink::load);
        return face;
    }

    /** Adds a call, named {@code part.verb}. */
    public void on(String name, Call call) {
        if (calls.put(name, call) != null) {
            throw new IllegalStateException("There are two calls named " + name);
        }
    }

    /** The reply to a request, as a script would get it. */
    public Json call(String name, Json request) {
        Call call = calls.get(name);
        if (call == null) {
            throw new IllegalArgumentException("The engine has no call named " + name);
        }
        Object reply = call.answer(request);
        return Json.of(reply, language);
    }

    /** The page's clock. */
    public Timekeeper clock() {
        return clock;
    }

    /** The language that the page is in. */
    public Language language() {
        return language;
    }

    void speak(Language newLanguage) {
        language = newLanguage;
    }
}
