package parlour.fill;

import java.util.regex.Pattern;
import parlour.text.Message;
import parlour.text.TooLargeException;
import parlour.text.Typing;

/** The rules for what a player types into a blank. */
public final class TypedWord {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]++");

    /** Control characters, and the marks that would turn the rest of the story back to front. */
    private static final Pattern UNSEEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069\\u200B\\uFEFF]");

    private TypedWord() {}

    /** The answer on one tidy line; empty if nothing was given. One that is too long is refused. */
    public static String clean(String typed) {
        String answer = tidy(typed);
        if (Typing.isTooLong(answer)) {
            throw new TooLargeException(Message.of("fill.answer-too-long", Typing.LONGEST_ANSWER));
        }
        return answer;
    }

    /** Typed text on one tidy line, however long. */
    public static String tidy(String typed) {
        return UNSEEN.matcher(SPACE.matcher(typed).replaceAll(" "))
                .replaceAll("")
                .strip();
    }
}
