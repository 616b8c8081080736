package parlour.fill;

import java.util.regex.Pattern;
import parlour.text.TooLargeException;

/** The rules for what a player types into a blank. */
public final class TypedWord {
    /** The most characters in one answer. */
    public static final int MAX_LENGTH = 200;

    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]++");

    /** Control characters, and the marks that would turn the rest of the story back to front. */
    private static final Pattern UNSEEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\u202A-\\u202E\\u2066-\\u2069\\u200B\\uFEFF]");

    private TypedWord() {}

    /** The answer on one tidy line; empty if nothing was given. One that is too long is refused. */
    public static String clean(String typed) {
        String answer = tidy(typed);
        if (isTooLong(answer)) {
            throw new TooLargeException("That answer is longer than the limit of " + MAX_LENGTH + " characters.");
        }
        return answer;
    }

    /** Typed text on one tidy line, however long. */
    public static String tidy(String typed) {
        return UNSEEN.matcher(SPACE.matcher(typed).replaceAll(" "))
                .replaceAll("")
                .strip();
    }

    /** Whether an answer is past the limit. */
    public static boolean isTooLong(String answer) {
        return answer.codePointCount(0, answer.length()) > MAX_LENGTH;
    }
}
