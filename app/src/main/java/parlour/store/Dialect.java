package parlour.store;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The few things that differ between the two databases. */
enum Dialect {
    // A write takes its lock at once: one that began as a read could not wait for another writer, only fail.
    SQLITE("BLOB", "BEGIN", "BEGIN IMMEDIATE"),
    // A server that freezes in a write must not keep its locks. It may have other writes queued behind that one,
    // each of which would take the lock and freeze too, so a wait ends well before an idle holder is thrown out.
    POSTGRESQL(
            "BYTEA",
            "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL lock_timeout = '5s';"
                    + " SET LOCAL idle_in_transaction_session_timeout = '10min'",
            "BEGIN; SET LOCAL lock_timeout = '1s'; SET LOCAL idle_in_transaction_session_timeout = '4s'");

    /** Busy, locked, out of memory, read-only, input or output error, full, cannot open, lock protocol. */
    private static final Set<Integer> SQLITE_OUTAGES = Set.of(5, 6, 7, 8, 10, 13, 14, 15);

    /** Malformed, not a database. */
    private static final Set<Integer> SQLITE_DAMAGE = Set.of(11, 26);

    /** Connection, deadlock, resources, shutdown, input or output; a read-only standby, idle too long, lock timeout. */
    private static final Set<String> POSTGRESQL_OUTAGES =
            Set.of("08", "40", "53", "57", "58", "25006", "25P03", "55P03");

    /** Corrupt data, a corrupt index. */
    private static final Set<String> POSTGRESQL_DAMAGE = Set.of("XX001", "XX002");

    final String bytesType;
    final String beginRead;
    final String beginWrite;

    Dialect(String bytesType, String beginRead, String beginWrite) {
        this.bytesType = bytesType;
        this.beginRead = beginRead;
        this.beginWrite = beginWrite;
    }

    /** Whether a failure is the database's own trouble, rather than a fault in the statement. */
    boolean isOutage(Throwable failure) {
        return causes(failure).anyMatch(SQLTransientConnectionException.class::isInstance)
                || has(failure, SQLITE_OUTAGES, POSTGRESQL_OUTAGES)
                || isDamage(failure);
    }

    /** Whether that trouble is in the files, and so will not pass. */
    boolean isDamage(Throwable failure) {
        return has(failure, SQLITE_DAMAGE, POSTGRESQL_DAMAGE);
    }

    /** Whether a transaction gave up waiting for another's lock, and so did nothing. */
    boolean isLockTimeout(Throwable failure) {
        return has(failure, Set.of(), Set.of("55P03"));
    }

    private boolean has(Throwable failure, Set<Integer> sqliteCodes, Set<String> postgresqlStates) {
        return causes(failure)
                .anyMatch(cause -> cause instanceof SQLException refusal
                        && (this == SQLITE
                                ? sqliteCodes.contains(refusal.getErrorCode() & 0xFF)
                                : postgresqlStates.stream()
                                        .anyMatch(String.valueOf(refusal.getSQLState())::startsWith)));
    }

    private static Stream<Throwable> causes(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
    }
}
