package parlour.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import parlour.text.Decoding;

/** Reads files for the engine's tests, as the engine cannot. */
public final class TestFiles {
    private TestFiles() {}

    /** The text of a file in any usual encoding, with LF line ends. */
    public static String text(Path file) {
        try {
            return Decoding.plainText(Files.readAllBytes(file), file.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
