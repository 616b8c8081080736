package parlour.text;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** The content of a file, which is made as it is written and so need not fit in memory. */
@FunctionalInterface
public interface Writable {
    /** Writes it to a stream, which it need not close. */
    void writeTo(OutputStream out) throws IOException;

    /** The whole of it at once. */
    default byte[] bytes() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            writeTo(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
