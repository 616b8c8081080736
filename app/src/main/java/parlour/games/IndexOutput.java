package parlour.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;

/**
 * Writes an index as numbered sections, each in blocks. A block starts with its section, its length and a checksum, so
 * a reader can pass over a section and never acts on a damaged byte.
 */
final class IndexOutput {
    static final int BLOCK = 1 << 18;
    static final int HEADER = 3 * Integer.BYTES;

    private final OutputStream out;
    private final ByteBuffer block = ByteBuffer.allocate(BLOCK).order(ByteOrder.LITTLE_ENDIAN);
    private long position;
    private int section;

    IndexOutput(OutputStream out) {
        this.out = out;
    }

    /** Ties a block to its place, so that one which was moved or repeated is noticed too. */
    static int checksum(ByteBuffer block, int section, long position) {
        CRC32 crc = new CRC32();
        crc.update(block.duplicate());
        return (int) crc.getValue() ^ Long.hashCode(position) ^ Integer.reverse(section);
    }

    void number(int number) throws IOException {
        room(Integer.BYTES);
        block.putInt(number);
    }

    void text(String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        bytes(bytes, bytes.length);
    }

    void bytes(byte[] bytes, int length) throws IOException {
        number(length);
        for (int at = 0, count; at < length; at += count) {
            count = Math.min(length - at, room(1));
            block.put(bytes, at, count);
        }
    }

    /** Numbers that are not negative, in two bytes each if they all fit. */
    void numbers(int[] numbers, int length) throws IOException {
        int bits = 0;
        for (int at = 0; at < length; at++) {
            bits |= numbers[at];
        }
        int width = bits <= Character.MAX_VALUE ? Character.BYTES : Integer.BYTES;
        number(length);
        number(width);
        for (int at = 0; at < length; at++) {
            room(width);
            if (width == Character.BYTES) {
                block.putChar((char) numbers[at]);
            } else {
                block.putInt(numbers[at]);
            }
        }
    }

    void endSection() throws IOException {
        flush();
        section++;
    }

    private int room(int bytes) throws IOException {
        if (block.remaining() < bytes) {
            flush();
        }
        return block.remaining();
    }

    private void flush() throws IOException {
        block.flip();
        out.write(ByteBuffer.allocate(HEADER)
                .putInt(section)
                .putInt(block.limit())
                .putInt(checksum(block, section, position))
                .array());
        out.write(block.array(), 0, block.limit());
        position += HEADER + block.limit();
        block.clear();
    }
}
