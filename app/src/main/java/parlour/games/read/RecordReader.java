package parlour.games.read;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import parlour.text.Decoding;

/**
 * Feeds a parser the text of UTF-8 or Windows-1252 bytes, and stops it before one endless entry can fill the memory.
 */
final class RecordReader extends Reader {
    private static final int BLOCK = 8192;

    /** Parsers read ahead of the entry that they are in. */
    private static final int SLACK = 4 * BLOCK;

    private final String name;
    private final InputStream in;
    private final byte[] block = new byte[BLOCK];
    private int carried;
    private String text = "";
    private int at;
    private long sinceRecord;
    private long line = 1;

    RecordReader(Input input) {
        this.name = input.name();
        this.in = input.bytes();
    }

    /** Says that the parser is between entries, at this line. */
    void between(long lineNumber) {
        sinceRecord = 0;
        line = lineNumber;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (at == text.length() && !refill()) {
            return -1;
        }
        int count = Math.min(length, text.length() - at);
        text.getChars(at, at + count, into, offset);
        at += count;
        sinceRecord += count;
        if (sinceRecord > Input.RECORD_LIMIT + SLACK) {
            throw Input.recordTooLarge(name + ":" + line);
        }
        return count;
    }

    @Override
    public void close() {}

    private boolean refill() throws IOException {
        int size = carried + in.readNBytes(block, carried, BLOCK - carried);
        int end = size;
        // A character may be cut in two at the end of a full block: keep its first bytes for the next.
        for (int back = 1; size == BLOCK && back <= 3; back++) {
            if ((block[size - back] & 0xC0) == 0xC0) {
                end = size - back;
                break;
            }
        }
        text = Decoding.lenientUtf8(block, 0, end);
        at = 0;
        carried = size - end;
        System.arraycopy(block, end, block, 0, carried);
        return !text.isEmpty();
    }
}
