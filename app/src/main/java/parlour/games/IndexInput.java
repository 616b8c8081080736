package parlour.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/**
 * Reads what {@link IndexOutput} wrote, and throws an {@link IOException} at any damage. The file is not mapped, since
 * Windows could not replace it while a server had it mapped.
 */
final class IndexInput {
    private final FileChannel file;
    private final ByteBuffer header = ByteBuffer.allocateDirect(IndexOutput.HEADER);
    private final ByteBuffer block = ByteBuffer.allocateDirect(IndexOutput.BLOCK)
            .order(ByteOrder.LITTLE_ENDIAN)
            .limit(0);
    private final char[] narrow = new char[IndexOutput.BLOCK / Character.BYTES];
    private long position;
    private int section;

    IndexInput(FileChannel file) {
        this.file = file;
    }

    /** Moves on to the start of a later section. */
    void skipTo(int later) {
        section = later;
        block.limit(0);
    }

    int number() throws IOException {
        available();
        return block.getInt();
    }

    String text() throws IOException {
        return new String(bytes(), UTF_8);
    }

    byte[] bytes() throws IOException {
        byte[] bytes = new byte[number()];
        for (int at = 0, count; at < bytes.length; at += count) {
            count = Math.min(bytes.length - at, available());
            block.get(bytes, at, count);
        }
        return bytes;
    }

    int[] numbers() throws IOException {
        int[] numbers = new int[number()];
        int width = number();
        for (int at = 0, count; at < numbers.length; at += count) {
            count = Math.min(numbers.length - at, available() / width);
            if (width == Character.BYTES) {
                block.asCharBuffer().get(narrow, 0, count);
                widen(narrow, count, numbers, at);
            } else {
                block.asIntBuffer().get(numbers, at, count);
            }
            block.position(block.position() + count * width);
        }
        return numbers;
    }

    private static void widen(char[] from, int count, int[] to, int start) {
        for (int i = 0; i < count; i++) {
            to[start + i] = from[i];
        }
    }

    private int available() throws IOException {
        while (!block.hasRemaining()) {
            long start = position;
            fill(header.clear(), start);
            int own = header.getInt();
            int length = header.getInt();
            if (own > section || length < 0 || length > IndexOutput.BLOCK) {
                throw new IOException("The index is damaged.");
            }
            position += IndexOutput.HEADER + length;
            if (own == section) {
                fill(block.clear().limit(length), start + IndexOutput.HEADER);
                if (IndexOutput.checksum(block, section, start) != header.getInt()) {
                    throw new IOException("The index is damaged.");
                }
            } else if (block.limit() > 0) {
                // Only the sections before the one that is wanted may be passed over.
                throw new IOException("The index is damaged.");
            }
        }
        return block.remaining();
    }

    private void fill(ByteBuffer buffer, long start) throws IOException {
        while (buffer.hasRemaining()) {
            if (file.read(buffer, start + buffer.position()) < 0) {
                throw new EOFException();
            }
        }
        buffer.flip();
    }
}
