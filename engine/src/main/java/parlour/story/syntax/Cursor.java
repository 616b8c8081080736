package parlour.story.syntax;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import parlour.text.Position;

/** A place in the text of one file, and the small steps of reading from it. */
final class Cursor {
    static final int LONGEST_NAME = 200;

    private final String file;
    private final String text;
    private final int[] lineStarts;
    private Position lastPosition;
    private int depth;
    int offset;

    /** A cursor at the start of a file that was included from so many levels deep. */
    Cursor(String file, String text, int depth) {
        this.depth = depth;
        this.file = file;
        this.text = text;
        this.lineStarts = IntStream.rangeClosed(0, text.length())
                .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                .toArray();
        this.lastPosition = new Position(file, 1);
    }

    int depth() {
        return depth;
    }

    Position position() {
        return position(offset);
    }

    Position position(int at) {
        int found = Arrays.binarySearch(lineStarts, at);
        int line = found >= 0 ? found + 1 : -found - 1;
        if (lastPosition.line() != line) {
            lastPosition = new Position(file, line);
        }
        return lastPosition;
    }

    boolean atEnd() {
        return offset >= text.length();
    }

    /** The next character; the end of the file reads as a line break. */
    char peek() {
        return peek(0);
    }

    char peek(int ahead) {
        return offset + ahead < text.length() ? text.charAt(offset + ahead) : '\n';
    }

    boolean sees(String expected) {
        return text.startsWith(expected, offset);
    }

    boolean take(String expected) {
        boolean seen = sees(expected);
        offset += seen ? expected.length() : 0;
        return seen;
    }

    /** Takes a sign with any spaces round it, or takes nothing. */
    boolean takeSpaced(String expected) {
        int start = offset;
        skipSpaces();
        if (take(expected)) {
            skipSpaces();
            return true;
        }
        offset = start;
        return false;
    }

    /** Takes a whole word and the spaces after it. */
    boolean takeWord(String word) {
        if (!sees(word) || isNamePart(peek(word.length()))) {
            return false;
        }
        offset += word.length();
        skipSpaces();
        return true;
    }

    void expect(String sign, String purpose) {
        if (!takeSpaced(sign)) {
            throw expected("\"" + sign + "\" " + purpose);
        }
    }

    void skipSpaces() {
        while (peek() == ' ' || peek() == '\t') {
            offset++;
        }
    }

    /** Takes the rest of the line if it is blank. */
    boolean takeNewline() {
        int start = offset;
        skipSpaces();
        if (take("\n")) {
            return true;
        }
        offset = start;
        return false;
    }

    void skipBlankLines() {
        do {
            skipSpaces();
        } while (take("\n"));
    }

    boolean atLineEnd() {
        skipSpaces();
        return peek() == '\n';
    }

    String takeRestOfLine() {
        int start = offset;
        while (peek() != '\n') {
            offset++;
        }
        return since(start);
    }

    String since(int start) {
        return text.substring(start, Math.min(offset, text.length()));
    }

    /** Takes a name, or takes nothing and gives the empty string. A name may start with digits, but not be all digits. */
    String takeName() {
        int start = offset;
        boolean digitsOnly = true;
        for (; isNamePart(peek()); offset++) {
            digitsOnly &= isDigit(peek());
        }
        if (digitsOnly) {
            offset = start;
        }
        return since(start);
    }

    String expectName(String what) {
        skipSpaces();
        String name = takeName();
        if (name.isEmpty()) {
            throw expected(what);
        } else if (name.length() > LONGEST_NAME) {
            throw fault("a name can have at most " + LONGEST_NAME + " letters.");
        }
        skipSpaces();
        return name;
    }

    /** Takes names joined by dots, and the spaces after them. Like ink, it puts up with a full stop at the end. */
    String takePath() {
        StringBuilder path = new StringBuilder(takeName());
        while (!path.isEmpty()) {
            skipSpaces();
            String next = takeSpaced(".") ? takeName() : "";
            if (next.isEmpty()) {
                break;
            }
            path.append('.').append(next);
        }
        return path.toString();
    }

    /** Reads something one level further in. */
    <T> T nested(Supplier<T> reader) {
        if (depth >= Diagnostics.DEEPEST) {
            throw new SyntaxFault(offset, Diagnostics.TOO_DEEP, true);
        }
        depth++;
        try {
            return reader.get();
        } finally {
            depth--;
        }
    }

    SyntaxFault fault(String message) {
        return new SyntaxFault(offset, message, false);
    }

    /** Whether the next character touches the end of a name. */
    boolean followsName() {
        return offset > 0 && isNamePart(text.charAt(offset - 1));
    }

    /** Says what should come next and what does. */
    SyntaxFault expected(String what) {
        return fault("expected " + what + ", but " + whatIsNext() + "." + Hints.at(this));
    }

    private String whatIsNext() {
        if (atLineEnd()) {
            return "the line ends";
        }
        int end = offset;
        while (end < text.length() && text.charAt(end) != '\n' && end - offset < 20) {
            end++;
        }
        return "found \"" + text.substring(offset, end).strip() + (end - offset == 20 ? "…\"" : "\"");
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    static boolean isNamePart(char c) {
        if (c < 0x80) {
            return c == '_' || Character.isLetterOrDigit(c);
        }
        int type = Character.getType(c);
        return Character.isLetterOrDigit(c)
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }
}
