package parlour.story.syntax;

import java.util.Locale;
import java.util.Optional;
import parlour.text.Message;

/** Characters that take no room on the screen, or look like a space, and so make a line that looks right go wrong. */
public final class Unseen {
    private static final String SIGNS = "{}:=~*+->|[]()";
    private static final int LONGEST_LINE = 10_000;

    private Unseen() {}

    /** Whether a character is one. No-break spaces are not: {@link Typography} deals with those. */
    public static boolean is(char c) {
        int type = Character.getType(c);
        return c != '\n'
                && c != '\t'
                && c != ' '
                && c != '\u00A0'
                && c != '\u202F'
                && (type == Character.FORMAT || type == Character.CONTROL || Character.isSpaceChar(c));
    }

    /** Names one in a line, if it is at a fault or touches one of ink's signs. Prose may join its letters with them. */
    static Optional<Message> near(String text, int lineStart, int fault) {
        int end = Math.min(text.length(), lineStart + LONGEST_LINE);
        for (int at = lineStart; at < end && text.charAt(at) != '\n'; at++) {
            if (is(text.charAt(at)) && (at == fault || isSign(text, at - 1) || isSign(text, at + 1))) {
                return Optional.of(named(text.charAt(at), at - lineStart + 1));
            }
        }
        return Optional.empty();
    }

    static Message named(char c, int column) {
        return Message.of(
                "syntax.unseen", Integer.toHexString(0x10000 + c).substring(1).toUpperCase(Locale.ROOT), column);
    }

    private static boolean isSign(String text, int at) {
        return at >= 0 && at < text.length() && SIGNS.indexOf(text.charAt(at)) >= 0;
    }
}
