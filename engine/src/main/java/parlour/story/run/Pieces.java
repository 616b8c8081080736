package parlour.story.run;

import java.util.Arrays;
import java.util.List;

/** The pieces of text that have been shown but are not yet a finished line or string. */
final class Pieces {
    /** What a piece is. */
    enum Kind {
        WORDS,
        SPACE,
        NEWLINE,
        BEGIN_TAG,
        END_TAG,
        BEGIN_STRING
    }

    /**
     * One piece.
     *
     * @param newline the index of the first line break in the white space that ends here, or -1
     * @param length of everything up to and including this, with each piece counting at least one
     */
    private record Piece(Kind kind, String text, int address, int newline, int length, boolean anyText) {}

    private Piece[] pieces = new Piece[16];
    private int size;

    int size() {
        return size;
    }

    int length() {
        return size == 0 ? 0 : pieces[size - 1].length;
    }

    /** Whether there are any words or spaces, in a tag or out of one. */
    boolean hasText() {
        return size > 0 && pieces[size - 1].anyText;
    }

    Kind kind(int index) {
        return pieces[index].kind;
    }

    /** The index of the first line break after the last words or tag, or -1. */
    int trailingNewline() {
        return size == 0 ? -1 : pieces[size - 1].newline;
    }

    void add(Kind kind, String text, int address) {
        int newline = kind == Kind.SPACE || kind == Kind.NEWLINE ? trailingNewline() : -1;
        if (kind == Kind.NEWLINE && newline < 0) {
            newline = size;
        }
        Piece piece = new Piece(
                kind,
                text,
                address,
                newline,
                length() + Math.max(1, text.length()),
                hasText() || kind == Kind.WORDS || kind == Kind.SPACE);
        if (size == pieces.length) {
            pieces = Arrays.copyOf(pieces, size * 2);
        }
        pieces[size++] = piece;
    }

    /** Drops everything from an index on. */
    void cut(int from) {
        size = from;
    }

    /** Drops everything before an index. */
    void dropFirst(int count) {
        int end = size;
        size = 0;
        for (int index = count; index < end; index++) {
            add(pieces[index].kind, pieces[index].text, pieces[index].address);
        }
    }

    /** The text of a range with its tags left out, and added to {@code tags}. Its spaces are as they were shown. */
    String text(int from, int to, List<String> tags) {
        if (to == from + 1) {
            return pieces[from].text;
        }
        StringBuilder text =
                new StringBuilder(to == from ? 0 : pieces[to - 1].length - (from == 0 ? 0 : pieces[from - 1].length));
        int tagStart = -1;
        for (int index = from; index < to; index++) {
            Piece piece = pieces[index];
            if (piece.kind == Kind.BEGIN_TAG || piece.kind == Kind.END_TAG) {
                takeTag(text, tagStart, tags);
                tagStart = piece.kind == Kind.BEGIN_TAG ? text.length() : -1;
            } else {
                text.append(piece.text);
            }
        }
        takeTag(text, tagStart, tags);
        return text.toString();
    }

    /** The address of the first words outside a tag, or failing that of the first piece. */
    int address(int to) {
        for (int index = 0; index < to; index++) {
            if (pieces[index].kind == Kind.WORDS && (index == 0 || pieces[index - 1].kind != Kind.BEGIN_TAG)) {
                return pieces[index].address;
            }
        }
        return pieces[0].address;
    }

    private static void takeTag(StringBuilder text, int start, List<String> tags) {
        if (start >= 0 && start < text.length()) {
            tags.add(tidy(text.substring(start)));
            text.setLength(start);
        }
    }

    /** Makes each run of spaces and tabs one space, and drops those at the ends of lines. */
    static String tidy(String text) {
        if (text.isEmpty()
                || (text.charAt(0) != ' '
                        && !text.endsWith(" ")
                        && text.indexOf('\t') < 0
                        && text.indexOf('\n') < 0
                        && !text.contains("  "))) {
            return text;
        }
        char[] chars = text.toCharArray();
        int length = 0;
        boolean gap = false;
        for (char c : chars) {
            if (c == ' ' || c == '\t') {
                gap = true;
                continue;
            }
            if (gap && c != '\n' && length > 0 && chars[length - 1] != '\n') {
                chars[length++] = ' ';
            }
            gap = false;
            chars[length++] = c;
        }
        return new String(chars, 0, length);
    }
}
