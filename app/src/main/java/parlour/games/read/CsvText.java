package parlour.games.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;

/**
 * Feeds the CSV parser a character for each byte, leaving {@link CsvRow} to decode only the cells that are used. It
 * turns the {@code \"} that databases write into {@code ""}, and stops before one endless row can fill the memory.
 */
final class CsvText extends Reader {
    private static final int BLOCK = 1 << 14;
    private static final int LOOKAHEAD = 2;

    /** The parser reads ahead of the row that it is in. */
    private static final int SLACK = 4 * BLOCK;

    private final String name;
    private final InputStream in;
    private final char separator;
    private final byte[] block = new byte[1 + BLOCK + LOOKAHEAD];
    private int at = 1;
    private int end = 1;
    private int size = 1;
    private boolean ended;
    private boolean quoted;
    private boolean doubles;
    private boolean escapes;
    private boolean second;
    private long sinceRow;
    private long line = 1;

    CsvText(String name, InputStream in, char separator) {
        this.name = name;
        this.in = in;
        this.separator = separator;
        block[0] = '\n';
    }

    /** Says that a row starts at this line. */
    void between(long lineNumber) {
        sinceRow = 0;
        line = lineNumber;
    }

    /** Where the latest row starts. */
    long line() {
        return line;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (at >= end && !refill()) {
            return -1;
        }
        byte[] bytes = block;
        int from = at;
        int count = Math.min(length, end - from);
        for (int i = 0; i < count; i++) {
            int b = bytes[from + i];
            into[offset + i] = b == '"' || b == '\\' ? meant(from + i) : (char) (b & 0xFF);
        }
        at += count;
        sinceRow += count;
        if (sinceRow > Input.RECORD_LIMIT + SLACK) {
            throw Input.recordTooLarge(name + ":" + line);
        }
        return count;
    }

    @Override
    public void close() {}

    /** Follows the quotes, and gives what a quotation mark or a backslash stands for. */
    private char meant(int place) {
        char mark = (char) block[place];
        int next = block[place + 1];
        if (second) {
            second = false;
        } else if (!quoted) {
            quoted = mark == '"' && (endsCell(block[place - 1]) || block[place - 1] == ' ');
            doubles = false;
        } else if (mark == '"') {
            second = next == '"';
            doubles |= second;
            quoted = second;
        } else if (next == '\\') {
            second = true;
        } else if (next == '"') {
            // In well-formed CSV a backslash is only a backslash, as at the end of a folder's name or in JSON.
            int after = block[place + 2];
            escapes |= !doubles && (after == '"' ? endsCellAt(place + 3) : !endsCell(after));
            second = escapes;
            return escapes ? '"' : mark;
        }
        return mark;
    }

    private boolean endsCellAt(int place) {
        return place >= size || endsCell(block[place]);
    }

    private boolean endsCell(int b) {
        return b == separator || b == '\n' || b == '\r';
    }

    private boolean refill() throws IOException {
        if (ended) {
            return false;
        }
        // The byte before the block and a few after it are kept in view.
        int carried = size - at + 1;
        System.arraycopy(block, at - 1, block, 0, carried);
        size = carried + in.readNBytes(block, carried, 1 + BLOCK - carried);
        ended = size < 1 + BLOCK;
        at = 1;
        end = ended ? size : size - LOOKAHEAD - 1;
        block[size] = '\n';
        block[size + 1] = '\n';
        return at < end;
    }
}
