package parlour.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import parlour.store.ClassStore;
import parlour.store.DaemonThreads;
import parlour.text.BadInputException;

/** Backs up the database on each day that the server runs, once there has been a class, and keeps the last few. */
public final class DailyBackups implements AutoCloseable {
    /** How many are kept. */
    public static final int KEPT = 5;

    private static final String PURPOSE = "daily";

    private final Installation installation;
    private final Backups backups;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(new DaemonThreads("daily-backup"));
    private volatile String problem = "";

    public DailyBackups(Installation installation) {
        this.installation = installation;
        this.backups = new Backups(installation.home(), installation.library(), installation.clock());
    }

    /** Begins a minute from now, so that a server starts quickly but one that runs for a single lesson is backed up. */
    @SuppressWarnings("FutureReturnValueIgnored") // It runs until closed and has no result.
    public void start() {
        timer.scheduleWithFixedDelay(this::catchUp, 1, 20, TimeUnit.MINUTES);
    }

    /** Makes today's backup if it is due. They go on after the last class is deleted, so that its copies go too. */
    public void catchUp() {
        try {
            String today = PURPOSE + "-" + LocalDate.now(installation.clock());
            List<Path> before = all();
            if (before.stream().noneMatch(file -> nameOf(file).startsWith(today))
                    && !(before.isEmpty()
                            && new ClassStore(installation.database()).all().isEmpty())) {
                backups.write(installation.database(), false, backups.fresh(PURPOSE));
                for (Path old : before.subList(0, Math.max(0, before.size() + 1 - KEPT))) {
                    Files.deleteIfExists(old);
                }
            }
            problem = "";
        } catch (BadInputException e) {
            problem = String.valueOf(e.getMessage());
        } catch (IOException | RuntimeException e) {
            ErrorLog log = new ErrorLog(installation.home(), installation.clock());
            problem = "Parlour’s log has the reason, as " + log.record("making the daily backup", e) + ".";
        }
    }

    /** The newest. */
    public Optional<Path> latest() {
        return all().stream().reduce((earlier, later) -> later);
    }

    /** Why the last try failed, or empty text. */
    public String problem() {
        return problem;
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private List<Path> all() {
        return backups.kept().stream()
                .filter(file -> nameOf(file).matches(PURPOSE + "-[\\d-]+\\.zip"))
                .toList();
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
