package parlour.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jspecify.annotations.Nullable;
import parlour.text.Message;
import parlour.text.UnavailableException;

/** Pooled connections that run transactions, and that tell an outage from a fault. */
final class Pool implements AutoCloseable {
    private final Dialect dialect;
    private final HikariDataSource connections;
    private final Jdbi jdbi;
    private final Semaphore turns;
    private final Duration patience;
    private volatile boolean damaged;

    /** Callers queue for up to {@code patience} while every connection is busy, or a row is locked. */
    Pool(Dialect dialect, DataSource source, int size, Duration patience) {
        this.dialect = dialect;
        this.patience = patience;
        // Hikari lets newcomers jump its queue, so in a rush an unlucky request would starve and look like an outage.
        turns = new Semaphore(size, true);
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(1);
        config.setConnectionTimeout(3_000);
        config.setValidationTimeout(1_000);
        config.setInitializationFailTimeout(-1);
        if (dialect == Dialect.SQLITE) {
            // On macOS an ordinary sync stops at the drive's cache. The driver's own setting for this has no effect.
            config.setConnectionInitSql("PRAGMA fullfsync = ON");
        }
        connections = new HikariDataSource(config);
        jdbi = Jdbi.create(connections);
        // Jdbi would otherwise list the bound values.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
    }

    /**
     * Runs work between {@code begin} and a commit. These are statements rather than JDBC's own calls, because
     * SQLite's driver begins again after each commit, and loses its place when a full disk rolls back for it.
     */
    <T> T transaction(String begin, Function<Handle, T> work) {
        long deadline = System.nanoTime() + patience.toNanos();
        while (true) {
            try {
                return attempt(begin, work);
            } catch (UnavailableException e) {
                // Going to the back of the queue lets other work have the connection meanwhile.
                if (!dialect.isLockTimeout(e) || System.nanoTime() - deadline > 0) {
                    throw e;
                }
            }
        }
    }

    /** Whether any work has met damage. */
    boolean hasMetDamage() {
        return damaged;
    }

    private <T> T attempt(String begin, Function<Handle, T> work) {
        return withHandle(handle -> {
            boolean committed = false;
            try {
                execute(handle, begin);
                T result = work.apply(handle);
                execute(handle, "COMMIT");
                committed = true;
                return result;
            } finally {
                if (!committed) {
                    rollBack(handle.getConnection());
                }
            }
        });
    }

    /** Runs work outside any transaction. */
    <T> T withHandle(Function<Handle, T> work) {
        awaitTurn();
        try (Handle handle = jdbi.open()) {
            return work.apply(handle);
        } catch (JdbiException | Refused e) {
            if (dialect.isDamage(e)) {
                damaged = true;
                throw new UnavailableException(Message.of("error.damaged"), e);
            }
            if (dialect.isOutage(e) || connections.isClosed()) {
                throw unavailable(e);
            }
            throw e;
        } finally {
            turns.release();
        }
    }

    private void awaitTurn() {
        try {
            if (turns.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw unavailable(null);
    }

    static UnavailableException unavailable(@Nullable Throwable cause) {
        return new UnavailableException(Message.of("error.unavailable"), cause);
    }

    /** Runs a statement that steers a transaction. */
    static void execute(Handle handle, String sql) {
        try (Statement statement = handle.getConnection().createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new Refused(e);
        }
    }

    private void rollBack(Connection connection) {
        try (Statement statement = connection.createStatement()) {
            statement.execute("ROLLBACK");
        } catch (SQLException e) {
            connections.evictConnection(connection);
        }
    }

    @Override
    public void close() {
        connections.close();
    }

    /** The database would not begin or commit. */
    private static final class Refused extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Refused(SQLException cause) {
            super(cause);
        }
    }
}
