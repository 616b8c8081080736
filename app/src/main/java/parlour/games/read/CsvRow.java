package parlour.games.read;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import parlour.text.Decoding;

/** The row of a {@link CsvText} that was parsed last. It makes a string only of a cell that someone asks for. */
final class CsvRow extends CsvCallbackHandler<CsvRow> {
    private static final int MOST_CELLS = 1 << 14;

    private final CsvText text;
    private char[] chars = new char[1 << 10];
    private byte[] bytes = new byte[1 << 10];
    private int[] starts = new int[1 << 6];
    private int size;

    CsvRow(CsvText text) {
        this.text = text;
    }

    long line() {
        return text.line();
    }

    int size() {
        return size;
    }

    /** The bytes of all the cells, a character each. */
    char[] chars() {
        return chars;
    }

    /** Where a cell starts, which is where the one before it ends. */
    int start(int cell) {
        return starts[cell];
    }

    /** A cell's bytes, at the start of an array that the next call overwrites. */
    byte[] bytes(int cell) {
        char[] from = chars;
        int start = starts[cell];
        int length = starts[cell + 1] - start;
        if (length > bytes.length) {
            bytes = new byte[length * 2];
        }
        byte[] into = bytes;
        for (int i = 0; i < length; i++) {
            into[i] = (byte) from[start + i];
        }
        return into;
    }

    String cell(int cell) {
        return Decoding.lenientUtf8(bytes(cell), 0, starts[cell + 1] - starts[cell]);
    }

    List<String> cells() {
        List<String> cells = new ArrayList<>(size);
        for (int cell = 0; cell < size; cell++) {
            cells.add(cell(cell));
        }
        return cells;
    }

    @Override
    protected void beginRecord(long line) {
        text.between(line);
        size = 0;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int used = starts[size];
        if (used + length > chars.length || size + 1 == starts.length) {
            grow(used + length);
        }
        System.arraycopy(buffer, offset, chars, used, length);
        starts[++size] = used + length;
    }

    private void grow(int length) {
        if (size >= MOST_CELLS) {
            throw new CsvParseException("too many cells");
        }
        chars = Arrays.copyOf(chars, Math.max(chars.length, length * 2));
        starts = Arrays.copyOf(starts, Math.max(starts.length, (size + 1) * 2));
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {
        addField(buffer, offset, length, false);
    }

    @Override
    protected void setEmpty() {
        addField(chars, 0, 0, false);
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return size;
    }

    @Override
    protected CsvRow buildRecord() {
        return this;
    }
}
