package parlour.story.syntax;

import java.util.Arrays;
import java.util.function.Supplier;
import parlour.text.Interner;
import parlour.text.Message;
import parlour.text.Position;

/** A place in the text of one file, and the small steps of reading from it. */
final class Cursor {
    static final int LONGEST_NAME = 200;

    private final String file;
    private final MappedText source;
    private final SpanTable spans;
    private final Interner<String> strings;
    private final String text;
    private final int[] lineStarts;
    private Position lastPosition;
    private int depth;
    int offset;

    /** A cursor at the start of a file that was included from so many levels deep. */
    Cursor(String file, MappedText source, int depth, SpanTable spans, Interner<String> strings) {
        this.strings = strings;
        this.source = source;
        this.spans = spans;
        this.depth = depth;
        this.file = file;
        this.text = source.text();
        this.lineStarts = lineStarts(text);
        this.lastPosition = new Position(file, 1);
    }

    private static int[] lineStarts(String text) {
        int[] starts = new int[64];
        int lines = 1;
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            starts = lines == starts.length ? Arrays.copyOf(starts, 2 * lines) : starts;
            starts[lines++] = at + 1;
        }
        return Arrays.copyOf(starts, lines);
    }

    int depth() {
        return depth;
    }

    Position position() {
        return position(offset);
    }

    Position position(int at) {
        int line = lastPosition.line();
        if (at < lineStarts[line - 1] || (line < lineStarts.length && at >= lineStarts[line])) {
            int found = Arrays.binarySearch(lineStarts, at);
            lastPosition = new Position(file, found >= 0 ? found + 1 : -found - 1);
        }
        return lastPosition;
    }

    /** The span between two offsets, less any spaces at its end. */
    SourceSpan span(int start, int end) {
        int last = Math.min(end, text.length());
        while (last > start && Character.isWhitespace(text.charAt(last - 1))) {
            last--;
        }
        int line = position(start).line();
        return source.span(file, line, lineStarts[line - 1], start, last);
    }

    /** Notes that a part of the tree was written between two offsets. */
    <T> T spanned(T part, int start, int end) {
        spans.put(part, span(start, end));
        return part;
    }

    /** Notes where the name in a part of the tree starts. */
    <T> T named(T part, int start, String name) {
        return spanned(part, start, start + name.length());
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

    void expect(String sign, Message what) {
        if (!takeSpaced(sign)) {
            throw expected(what);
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
        return shared(text.substring(start, Math.min(offset, text.length())));
    }

    /** Some words or a name, as the same string that stood for them lately. */
    String shared(String words) {
        return strings.intern(words);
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
        return offset == start ? "" : since(start);
    }

    String expectName(Message what) {
        skipSpaces();
        String name = takeName();
        if (name.isEmpty()) {
            throw expected(what);
        } else if (name.length() > LONGEST_NAME) {
            throw fault(Message.of("syntax.longName", LONGEST_NAME));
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
        return shared(path.toString());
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

    SyntaxFault fault(Message message) {
        return new SyntaxFault(offset, message, false);
    }

    /** Whether the next character touches the end of a name. */
    boolean followsName() {
        return offset > 0 && isNamePart(text.charAt(offset - 1));
    }

    /** Says what should come next and what does. */
    SyntaxFault expected(Message what) {
        Message found = atLineEnd()
                ? Message.of("syntax.expectedAtLineEnd", what)
                : Message.of("syntax.expected", what, whatIsNext());
        return fault(Diagnostics.advised(found, Hints.at(this)));
    }

    /** What to tell the author of a fault. One that a character which cannot be seen may have caused names that. */
    Message explain(SyntaxFault fault) {
        int start = lineStarts[position(fault.offset).line() - 1];
        return fault.fatal
                ? fault.reason()
                : Unseen.near(text, start, fault.offset).orElse(fault.reason());
    }

    private String whatIsNext() {
        int end = offset;
        while (end < text.length() && text.charAt(end) != '\n' && end - offset < 20) {
            end++;
        }
        return text.substring(offset, end).strip() + (end - offset == 20 ? "…" : "");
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
