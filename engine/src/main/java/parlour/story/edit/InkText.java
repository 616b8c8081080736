package parlour.story.edit;

import java.util.regex.Pattern;
import parlour.story.syntax.Unseen;

/** Writes what a person typed as ink that shows it as it was typed, with no more backslashes than it needs. */
public final class InkText {
    private static final String DASHES = "–—−‑";

    /** The start of a line that ink reads as logic, or that the compiler would take for a slip. */
    private static final Pattern LIKE_LOGIC = Pattern.compile(
            "[-*+=~]|(VAR|CONST|LIST|INCLUDE|EXTERNAL|TODO|[Ii]nclude|return|temp|else)(?![a-zA-Z])|[^=]{1,60}=");

    private InkText() {}

    /** The value of a tag, which is never read as markup. */
    public static String escapeTag(String text) {
        return signs(oneLine(text), true);
    }

    /** Text with spaces for line breaks and other control characters, and with none at its ends. */
    static String oneLine(String text) {
        return text.replaceAll("[\\x00-\\x1F\\x7F\\u0085\\u2028\\u2029\\uFEFF]", " ")
                .strip();
    }

    /** Keeps the start of an escaped line from being read as anything but text. */
    public static String guardStart(String line) {
        boolean risky = !line.isEmpty()
                && "\\{".indexOf(line.charAt(0)) < 0
                && (LIKE_LOGIC.matcher(line).lookingAt() || Unseen.is(line.charAt(0)) || line.charAt(0) == '\u00A0');
        return risky ? "\\" + line : line;
    }

    /** Puts a backslash before each character that would be read as one of ink's signs. */
    public static String signs(String text, boolean inBrackets) {
        StringBuilder ink = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (isSign(text, at) || (inBrackets && (c == '[' || c == ']'))) {
                ink.append('\\');
            }
            ink.append(c);
        }
        return ink.toString();
    }

    private static boolean isSign(String text, int at) {
        char c = text.charAt(at);
        char before = at > 0 ? text.charAt(at - 1) : ' ';
        char after = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
        // Parlour mends the arrows that word processors make, so those are broken up as well as ink's own.
        if (before == '→' || (before == '<' && DASHES.indexOf(c) >= 0)) {
            return true;
        }
        return switch (c) {
            case '\\', '{', '}', '|', '#' -> true;
            case '/' -> before == '/' || after == '/';
            case '[' -> before == '[';
            case '~' -> at == 0;
            case '*' -> before == '/';
            case '-' -> after == '>';
            case '<' -> after == '>' || after == '-';
            case '>' -> before == '=' || DASHES.indexOf(before) >= 0 || (before == ' ' && text.startsWith("-", at - 2));
            default -> false;
        };
    }
}
