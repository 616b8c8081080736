package parlour.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import parlour.text.TextFiles;

/** A folder that only its owner can read, for files that are too large for memory. Closing it deletes it. */
public final class Scratch implements AutoCloseable {
    private static final String PREFIX = ".scratch";

    private final Path folder;

    /** Makes one inside another folder, clearing away any that a killed Parlour left there, since they hold pupils' work. */
    public Scratch(Path parent) {
        try {
            Instant longAgo = Instant.now().minus(Duration.ofHours(6));
            for (Path other : filesIn(parent)) {
                if (String.valueOf(other.getFileName()).startsWith(PREFIX)
                        && Instant.ofEpochMilli(other.toFile().lastModified()).isBefore(longAgo)) {
                    delete(other);
                }
            }
            folder = Files.createTempDirectory(parent, PREFIX);
        } catch (IOException e) {
            throw TextFiles.cannotWrite(parent.toString(), e);
        }
    }

    /** A place in it. */
    public Path file(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() {
        delete(folder);
    }

    private static void delete(Path scratch) {
        try {
            for (Path file : filesIn(scratch)) {
                Files.delete(file);
            }
            Files.delete(scratch);
        } catch (IOException stillInUse) {
            // A later one clears it away.
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
