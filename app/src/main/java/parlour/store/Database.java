package parlour.store;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import parlour.text.BadInputException;
import parlour.text.UnavailableException;

/**
 * An open, migrated database. While it is away or its disk is full, every use throws {@link UnavailableException};
 * afterwards it works again with no help.
 */
public final class Database implements AutoCloseable {
    private static final Sql SQL = Sql.load("database");
    private static final String SQLITE_PREFIX = "jdbc:sqlite:";
    private static final int PROBE_BYTES = 256 << 10;

    // These libraries log addresses, passwords and all. The list keeps the settings from being garbage collected.
    private static final List<Logger> SILENCED = List.of(
            Logger.getLogger("org.postgresql"), Logger.getLogger("org.flywaydb"), Logger.getLogger("com.zaxxer"));

    private final Dialect dialect;
    private final DataSource source;
    private final Pool readers;
    private final Pool writers;
    private final @Nullable SharedCommits sharedCommits;
    private volatile boolean writeFailed;

    static {
        SILENCED.forEach(logger -> logger.setLevel(Level.OFF));
    }

    private Database(Dialect dialect, DataSource source, String name) {
        this.dialect = dialect;
        this.source = source;
        migrate(name);
        if (dialect == Dialect.SQLITE) {
            // SQLite has one writer at a time, and queueing for a connection is quicker than polling for its lock.
            readers = new Pool(dialect, source, 4, Duration.ofSeconds(20));
            writers = new Pool(dialect, source, 1, Duration.ofSeconds(20));
            sharedCommits = new SharedCommits(writers);
        } else {
            readers = new Pool(dialect, source, 10, Duration.ofSeconds(8));
            writers = readers;
            sharedCommits = null;
        }
    }

    /** Opens a SQLite file, making it and its folder if they are missing. */
    public static Database sqlite(Path file) {
        return new Database(Dialect.SQLITE, DataSources.sqlite(file), file.toString());
    }

    /** Opens {@code jdbc:postgresql://…}, {@code postgres://…} or {@code jdbc:sqlite:FILE}. */
    public static Database open(String address) {
        if (!address.startsWith(SQLITE_PREFIX)) {
            return new Database(Dialect.POSTGRESQL, DataSources.postgresql(address), "on the PostgreSQL server");
        }
        String file = address.substring(SQLITE_PREFIX.length());
        if (file.isEmpty() || file.startsWith(":") || file.startsWith("file:") || file.contains("?")) {
            throw DataSources.badAddress();
        }
        try {
            return sqlite(Path.of(file));
        } catch (InvalidPathException e) {
            throw DataSources.badAddress();
        }
    }

    /** Runs queries against one consistent view of the data. */
    <T> T read(Function<Handle, T> work) {
        return readers.transaction(dialect.beginRead, work);
    }

    /** Runs changes, all or none. They are on disk when this returns. Work may be run more than once, and must not pause or start another transaction. */
    <T> T write(Function<Handle, T> work) {
        try {
            return sharedCommits != null ? sharedCommits.write(work) : writers.transaction(dialect.beginWrite, work);
        } catch (UnavailableException e) {
            writeFailed = true;
            throw e;
        }
    }

    /** Whether the database answers now and, if a write has failed, whether a sizeable one works again. */
    public boolean healthy() {
        try {
            if (writeFailed) {
                probeWriting();
            }
            read(handle -> handle.createQuery(SQL.get("probe-read"))
                    .mapTo(Integer.class)
                    .one());
            return !isDamaged();
        } catch (UnavailableException | JdbiException e) {
            return false;
        }
    }

    /** Whether damage has been met since the database was opened. Only a backup mends that. */
    public boolean isDamaged() {
        return readers.hasMetDamage() || writers.hasMetDamage();
    }

    /** Empties SQLite's write-ahead log, where deleted rows would otherwise linger. */
    void forgetDeleted() {
        if (dialect == Dialect.SQLITE) {
            writers.withHandle(handle -> handle.createQuery(SQL.get("truncate-log"))
                    .mapTo(Integer.class)
                    .one());
        }
    }

    /** Whether other servers may be using this database too. */
    boolean isShared() {
        return dialect == Dialect.POSTGRESQL;
    }

    /** Makes connections outside the pool, for a caller that holds one for ever. */
    DataSource unpooled() {
        return source;
    }

    @Override
    public void close() {
        if (sharedCommits != null) {
            sharedCommits.close();
        }
        readers.close();
        writers.close();
    }

    private void probeWriting() {
        // A few bytes would fit in the last page of a full disk, and zeros would be compressed to a few bytes.
        byte[] filler = new byte[PROBE_BYTES];
        new Random(0).nextBytes(filler);
        write(handle -> handle.execute(SQL.get("probe-write"), (Object) filler));
        write(handle -> handle.execute(SQL.get("probe-clear")));
        writeFailed = false;
    }

    private void migrate(String name) {
        try {
            try (Connection connection = source.getConnection()) {
                requireWhole(connection, name);
            }
            Flyway.configure()
                    .dataSource(source)
                    .locations("classpath:parlour/sql/migrations")
                    .placeholders(Map.of("bytes", dialect.bytesType))
                    .load()
                    .migrate();
        } catch (SQLException | FlywayException e) {
            if (dialect.isDamage(e)) {
                throw damaged(name, reason(e));
            }
            throw new BadInputException("Cannot open the database " + name + ": " + reason(e));
        } catch (NullPointerException | IllegalArgumentException e) {
            // Flyway trusts its own table, in which SQLite's check cannot see a changed value.
            throw damaged(name, "its record of upgrades cannot be read.");
        }
    }

    /** Reads every page of a SQLite file, so that damage is named now and not met in the middle of a lesson. */
    private void requireWhole(Connection connection, String name) throws SQLException {
        if (dialect != Dialect.SQLITE) {
            return;
        }
        try (Statement statement = connection.createStatement();
                ResultSet verdict = statement.executeQuery(SQL.get("check"))) {
            if (verdict.next() && !verdict.getString(1).equals("ok")) {
                throw damaged(name, verdict.getString(1).replaceFirst("^[*].*\n", ""));
            }
        }
    }

    private static BadInputException damaged(String name, String damage) {
        return new DamagedDatabaseException(
                "The database " + name + " is damaged: " + damage + "\n"
                        + "Put back a backup with \"parlour restore\". If you have none, move that file elsewhere, with any -wal"
                        + " and -shm files beside it, and Parlour will start a new one. Your library is not in it, and is safe.");
    }

    /** Prefers the driver's words, since Flyway's quote the address. */
    private static String reason(Exception failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException) {
                return String.valueOf(cause.getMessage());
            }
        }
        return "its tables are not Parlour's. Give Parlour a database or schema of its own.";
    }
}
