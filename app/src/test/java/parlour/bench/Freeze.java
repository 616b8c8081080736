package parlour.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import parlour.testing.Client;
import parlour.testing.Packaged;
import parlour.testing.Site;
import parlour.testing.TestDatabases;

/** One of two servers on PostgreSQL is frozen with SIGSTOP while it has a room locked, and has more changes queued. */
public final class Freeze {
    private static final int WRITERS = 12;
    private static final int TRIES = 200;
    private static final String BUSY = "SELECT 1 FROM rooms WHERE version > 20";
    private static final String UNLOCKED = "SELECT 1 FROM rooms FOR UPDATE SKIP LOCKED";

    /** How the other server answered a change to that room, and how long it took. */
    record Outcome(int status, Duration took) {}

    private Freeze() {}

    public static void main(String[] folder) throws Exception {
        TestDatabases databases = new TestDatabases();
        try {
            Outcome outcome = run(Path.of(folder[0], "frozen"), databases.freshUrl(TestDatabases.Kind.POSTGRESQL));
            System.out.printf(
                    "%nWith one server frozen, the other answered %d after %.1f s.%n",
                    outcome.status(), outcome.took().toMillis() / 1000.0);
        } finally {
            databases.afterEach(null);
        }
    }

    static Outcome run(Path home, String database) throws IOException, InterruptedException, SQLException {
        AtomicBoolean writing = new AtomicBoolean(true);
        Client host = new Client("").with("Authorization", "Bearer " + Site.HOST_KEY);
        try (Packaged frozen = Packaged.serve(home, "--database", database);
                Packaged other = Packaged.serve(home, "--database", database)) {
            String room = host.postExactly(other.url("/rooms"), "").path();
            host.with("Accept", "application/json");
            for (int i = 0; i < WRITERS; i++) {
                new Thread(() -> keepChanging(host, frozen.url(room + "/filter"), writing)).start();
            }
            try {
                freezeInAChange(frozen, database);
                long start = System.nanoTime();
                int status =
                        host.postExactly(other.url(room + "/lock"), "on=true").status();
                return new Outcome(status, Duration.ofNanos(System.nanoTime() - start));
            } finally {
                writing.set(false);
                frozen.kill();
            }
        }
    }

    private static void keepChanging(Client host, String url, AtomicBoolean writing) {
        try {
            for (boolean on = false; writing.get(); on = !on) {
                host.postExactly(url, "on=" + on);
            }
        } catch (UncheckedIOException killed) {
            // The trial is over.
        }
    }

    private static void freezeInAChange(Packaged server, String database)
            throws IOException, InterruptedException, SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement()) {
            for (int i = 0; i < TRIES; i++) {
                Thread.sleep(200);
                server.signal("STOP");
                Thread.sleep(100);
                if (statement.executeQuery(BUSY).next()
                        && !statement.executeQuery(UNLOCKED).next()) {
                    return;
                }
                server.signal("CONT");
            }
        }
        throw new AssertionError("The server was never caught with the room locked");
    }
}
