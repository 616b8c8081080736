package parlour.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import parlour.text.TextFiles;

/** Standard output, buffered. Unlike {@code System.out} it does not hide a full disk or a reader that has left. */
final class StandardOutput extends OutputStream {
    /** Whoever read the results has had enough, as {@code head} does. Not a fault. */
    static final class ReaderLeft extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private final OutputStream out;
    private boolean failed;

    StandardOutput(OutputStream out) {
        this.out = new BufferedOutputStream(out, 1 << 16);
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void flush() {
        try {
            if (!failed) {
                out.flush();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        flush();
    }

    private RuntimeException failure(IOException cause) {
        failed = true;
        return String.valueOf(cause.getMessage()).contains("pipe")
                ? new ReaderLeft()
                : TextFiles.cannotWrite("the results", cause);
    }
}
