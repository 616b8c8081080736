package parlour.store;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Set;

/** The few things that differ between the two databases. */
enum Dialect {
    // A write takes its lock at once: one that began as a read could not wait for another writer, only fail.
    SQLITE("BLOB", "BEGIN", "BEGIN IMMEDIATE"),
    POSTGRESQL("BYTEA", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", "BEGIN");

    /** Busy, locked, out of memory, read-only, input or output error, full, cannot open, lock protocol. */
    private static final Set<Integer> SQLITE_OUTAGES = Set.of(5, 6, 7, 8, 10, 13, 14, 15);

    /** Connection, deadlock, resources, shutdown, input or output; then a read-only standby and a lock timeout. */
    private static final Set<String> POSTGRESQL_OUTAGES = Set.of("08", "40", "53", "57", "58", "25006", "55P03");

    final String bytesType;
    final String beginRead;
    final String beginWrite;

    Dialect(String bytesType, String beginRead, String beginWrite) {
        this.bytesType = bytesType;
        this.beginRead = beginRead;
        this.beginWrite = beginWrite;
    }

    /** Whether a failure is the database's own trouble, which may pass, rather than a fault in the statement. */
    boolean isOutage(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLTransientConnectionException
                    || (cause instanceof SQLException refusal && hasOutageCode(refusal))) {
                return true;
            }
        }
        return false;
    }

    private boolean hasOutageCode(SQLException refusal) {
        if (this == SQLITE) {
            return SQLITE_OUTAGES.contains(refusal.getErrorCode() & 0xFF);
        }
        String state = refusal.getSQLState();
        return state != null && POSTGRESQL_OUTAGES.stream().anyMatch(state::startsWith);
    }
}
