package parlour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import parlour.library.Home;

/**
 * Lets a second {@code parlour serve} find the first on the same home. The first locks a file and writes its URL there.
 * The system drops the lock however the process ends, so a crash leaves nothing to mislead.
 */
final class RunningServer implements AutoCloseable {
    /** The lock lies beyond the text, since Windows lets nobody read what is locked. */
    private static final int LONGEST_URL = 1 << 10;

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);
    private static final int LOOKS = 600;

    private @Nullable FileChannel file;
    private boolean first;

    /** Becomes the home's first server, if it has none. */
    RunningServer(Home home) {
        try {
            file = FileChannel.open(home.create().running(), CREATE, READ, WRITE);
            claim(file);
        } catch (IOException | OverlappingFileLockException cannotLock) {
            // On a disk with no locks, each server goes its own way.
            close();
        }
    }

    /** The URL of another server on this home. If that is still starting, as after a hasty click, this waits for it. */
    Optional<String> other() {
        try {
            for (int look = 0; look < LOOKS && file != null && !claim(file); look++) {
                ByteBuffer text = ByteBuffer.allocate(LONGEST_URL);
                file.read(text, 0);
                String url = UTF_8.decode(text.flip()).toString();
                if (url.endsWith("\n")) {
                    return Optional.of(url.strip());
                }
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
        } catch (IOException unreadable) {
            close();
        }
        return Optional.empty();
    }

    /** Says where this server listens, if it is the first. */
    void publish(String url) {
        try {
            if (file != null && first) {
                file.write(UTF_8.encode(url + "\n"), 0);
            }
        } catch (IOException diskFull) {
            close();
        }
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            // The lock goes with the process.
        }
        file = null;
    }

    private boolean claim(FileChannel open) throws IOException {
        if (!first && open.tryLock(LONGEST_URL, 1, false) != null) {
            first = true;
            open.truncate(0);
        }
        return first;
    }
}
