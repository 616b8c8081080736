package parlour.browser.teavm;

import org.teavm.jso.JSBody;

/**
 * Methods that TeaVM has right but slow. Its loops over characters run in the browser's interpreter while a page opens,
 * where the browser's own are machine code.
 */
public final class QuickStandIns {
    private QuickStandIns() {}

    @StandsIn(String.class)
    public static int indexOf(String text, String part, int from) {
        return search(text, part, from);
    }

    @StandsIn(String.class)
    public static String replace(String text, CharSequence part, CharSequence replacement) {
        return replaced(text, part.toString(), replacement.toString());
    }

    // TeaVM unpacks its table of all Unicode to answer these, even for ASCII.

    @StandsIn(Character.class)
    public static boolean isLetter(int character) {
        if (character < 128) {
            return (character | ' ') >= 'a' && (character | ' ') <= 'z';
        }
        int type = Character.getType(character);
        return type >= Character.UPPERCASE_LETTER && type <= Character.OTHER_LETTER;
    }

    @StandsIn(Character.class)
    public static boolean isDigit(int character) {
        return character < 128
                ? character >= '0' && character <= '9'
                : Character.getType(character) == Character.DECIMAL_DIGIT_NUMBER;
    }

    @StandsIn(Character.class)
    public static boolean isLetterOrDigit(int character) {
        return isLetter(character) || isDigit(character);
    }

    @JSBody(
            params = {"text", "part", "from"},
            script = "return text.indexOf(part, from);")
    private static native int search(String text, String part, int from);

    // A function, since a string would have its dollar signs read as patterns.
    @JSBody(
            params = {"text", "part", "replacement"},
            script = "return text.replaceAll(part, function () { return replacement; });")
    private static native String replaced(String text, String part, String replacement);
}
