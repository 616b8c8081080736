package parlour.games.read;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/**
 * Somewhere that a list of games can be read from.
 *
 * @param name what messages call it
 * @param size its bytes, or 0 if that is not known
 */
public record Source(String name, long size, Opener opener) {
    /** Opens the bytes. The reader closes them. */
    @FunctionalInterface
    public interface Opener {
        InputStream open() throws IOException;
    }

    /** A file, which messages call by its path. */
    public static Source of(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder, not a file.");
        }
        try {
            return new Source(file.toString(), Files.size(file), () -> Files.newInputStream(file));
        } catch (IOException e) {
            throw TextFiles.cannotRead(file.toString(), e);
        }
    }

    /** Bytes that are already in memory. */
    public static Source of(String name, byte[] bytes) {
        return new Source(name, bytes.length, () -> new ByteArrayInputStream(bytes));
    }

    /** The same bytes under another name. */
    public Source called(String other) {
        return new Source(other, size, opener);
    }

    InputStream open() throws IOException {
        return opener.open();
    }
}
