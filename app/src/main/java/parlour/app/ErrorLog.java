package parlour.app;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.UUID;
import java.util.stream.Stream;
import parlour.library.Home;
import parlour.text.BadInputException;

/** Records Parlour's own faults, so that a user sees only a short reference and a maintainer has the trace. */
public final class ErrorLog {
    private static final long LARGEST_BYTES = 1 << 20;
    private static final int MOST_FRAMES = 40;
    private static final int MOST_CAUSES = 8;

    private final Home home;
    private final Clock clock;

    public ErrorLog(Home home, Clock clock) {
        this.home = home;
        this.clock = clock;
    }

    /** Logs a fault met while {@code doing} something, described without users' words, and returns its reference. */
    public synchronized String record(String doing, Throwable fault) {
        String reference = UUID.randomUUID().toString().substring(0, 8);
        StringBuilder entry = new StringBuilder(clock.instant() + " " + reference + " " + doing + "\n");
        Throwable cause = fault;
        for (int depth = 0; cause != null && depth < MOST_CAUSES; depth++, cause = cause.getCause()) {
            // Messages are left out: they quote values, which may be a child's answer or a key.
            entry.append("  ").append(cause.getClass().getName()).append('\n');
            Stream.of(cause.getStackTrace())
                    .limit(MOST_FRAMES)
                    .forEach(frame -> entry.append("    at ").append(frame).append('\n'));
        }
        try {
            Path log = home.create().log();
            if (Files.exists(log) && Files.size(log) > LARGEST_BYTES) {
                Files.move(log, log.resolveSibling(log.getFileName() + ".old"), REPLACE_EXISTING);
            }
            Files.writeString(log, entry, CREATE, APPEND);
        } catch (IOException | BadInputException e) {
            System.err.print(entry);
        }
        return reference;
    }
}
