package parlour.story.run;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32;
import parlour.story.program.Program;

/** Writes a state as bytes and reads it back. A snapshot is only a cache: it fits one program and no other. */
public final class Snapshots {
    private static final int VERSION = 1;

    private Snapshots() {}

    /** The bytes of a state. */
    public static byte[] write(State state) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(header(state.program));
        new StateWriter(bytes).write(state);
        byte[] body = bytes.toByteArray();
        return ByteBuffer.allocate(body.length + Integer.BYTES)
                .put(body)
                .putInt(checksum(body, body.length))
                .array();
    }

    /** The state that some bytes hold; empty if they are damaged, or are for another program or version. */
    public static Optional<State> read(Program program, byte[] bytes) {
        byte[] header = header(program);
        int end = bytes.length - Integer.BYTES;
        if (end < header.length
                || !Arrays.equals(header, 0, header.length, bytes, 0, header.length)
                || ByteBuffer.wrap(bytes).getInt(end) != checksum(bytes, end)) {
            return Optional.empty();
        }
        return Optional.of(new StateReader(program, ByteBuffer.wrap(bytes, header.length, end - header.length)).read());
    }

    private static byte[] header(Program program) {
        return (VERSION + program.hash()).getBytes(StandardCharsets.US_ASCII);
    }

    private static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
