package parlour.twine.format;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A place in the text of a passage, or of one macro's arguments. */
final class PassageCursor {
    /** An expression that is not in the language, or is beyond what is read of it. */
    static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unreadable() {
            super(null, null, false, false);
        }
    }

    private static final int DEEPEST = 40;
    private static final int MOST_OPERANDS = 1_000;

    final String text;
    int at;

    /** Where each mark was last found, so that a thousand openings with no close cost one search. */
    private final Map<String, Integer> found = new HashMap<>();

    private int depth;
    private int operands;

    PassageCursor(String text) {
        this.text = text;
    }

    boolean atEnd() {
        return at >= text.length();
    }

    /** The character so far ahead, or a line end beyond either end of the text. */
    char peek(int ahead) {
        return at + ahead < 0 || at + ahead >= text.length() ? '\n' : text.charAt(at + ahead);
    }

    boolean sees(String mark) {
        return text.startsWith(mark, at);
    }

    boolean take(String mark) {
        boolean seen = sees(mark);
        at += seen ? mark.length() : 0;
        return seen;
    }

    /** Takes a sign, or a whole word in any case, after any spaces. */
    boolean token(String token) {
        skipSpaces();
        boolean seen = text.regionMatches(true, at, token, 0, token.length())
                && !(isNamePart(token.charAt(token.length() - 1)) && isNamePart(peek(token.length())));
        at += seen ? token.length() : 0;
        return seen;
    }

    void expect(String token) {
        if (!token(token)) {
            throw new Unreadable();
        }
    }

    void skipSpaces() {
        while (!atEnd() && (peek(0) <= ' ' || peek(0) == '\u00a0')) {
            at++;
        }
    }

    /** Passes over any of some signs, and says how many there were. */
    int skip(String signs) {
        int start = at;
        while (!atEnd() && signs.indexOf(peek(0)) >= 0) {
            at++;
        }
        return at - start;
    }

    /** Takes letters, digits, underscores and any of some further signs. */
    String name(String also) {
        int start = at;
        while (isNamePart(peek(0)) || (!atEnd() && also.indexOf(peek(0)) >= 0)) {
            at++;
        }
        return since(start);
    }

    /** Takes digits, with any fraction. */
    double number() {
        int start = at;
        boolean whole = true;
        while (isDigit(peek(0)) || (whole && peek(0) == '.' && isDigit(peek(1)))) {
            whole &= peek(0) != '.';
            at++;
        }
        return Double.parseDouble(since(start));
    }

    boolean seesNumber() {
        return isDigit(peek(0)) || (peek(0) == '.' && isDigit(peek(1)));
    }

    /** Takes a string with its quotes. */
    String quoted() {
        char quote = text.charAt(at++);
        StringBuilder string = new StringBuilder();
        for (; !atEnd() && peek(0) != quote; at++) {
            boolean escaped = peek(0) == '\\';
            at += escaped ? 1 : 0;
            string.append(escaped && peek(0) == 'n' ? '\n' : peek(0));
        }
        if (!take(String.valueOf(quote))) {
            throw new Unreadable();
        }
        return string.toString();
    }

    /** Where a mark next is, or -1. */
    int find(String mark) {
        Integer known = found.get(mark);
        if (known == null || (known >= 0 && known < at)) {
            known = text.indexOf(mark, at);
            found.put(mark, known);
        }
        return known;
    }

    /** Takes two marks and gives what is between them, if the first is here and the second follows. */
    Optional<String> between(String open, String close) {
        int start = at;
        int end = take(open) ? find(close) : -1;
        at = end < 0 ? start : end + close.length();
        return end < 0 ? Optional.empty() : Optional.of(text.substring(start + open.length(), end));
    }

    /** The line from here, if it is short enough to be nothing but marks. */
    String shortLine() {
        int end = find("\n") < 0 ? text.length() : find("\n");
        return end - at > 200 ? "…" : text.substring(at, end);
    }

    String since(int start) {
        return text.substring(start, Math.min(at, text.length()));
    }

    /** Reads an operand, within limits that keep every later walk of the expression off the end of the stack. */
    <T> T nested(Supplier<T> reading) {
        if (++depth > DEEPEST || ++operands > MOST_OPERANDS) {
            throw new Unreadable();
        }
        T read = reading.get();
        depth--;
        return read;
    }

    /** The letters of Twine's own names are Latin, so a variable ends where Chinese or Thai words go on. */
    static boolean isNamePart(char c) {
        return c == '_' || (c < 0x250 && Character.isLetterOrDigit(c));
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
