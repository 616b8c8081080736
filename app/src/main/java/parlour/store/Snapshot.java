package parlour.store;

import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import parlour.text.BadInputException;

/**
 * A SQLite file that holds a database as it was at one moment. Rows are copied one by one, so either kind of database
 * can be saved to it or restored from it, while servers are using it.
 */
public final class Snapshot implements AutoCloseable {
    private static final Sql SQL = Sql.load("snapshot");
    private static final Set<String> PASSING = Set.of("sign_ins", "write_probe");

    private static final int MOST_ROWS_AT_ONCE = 100;
    private static final int BYTES_AT_ONCE = 4 << 20;

    private record TableColumn(String name, String type) {}

    private record TableShape(String table, List<TableColumn> fields) {
        String names() {
            return fields.stream().map(TableColumn::name).collect(Collectors.joining(", "));
        }

        /** An expression for roughly how many bytes a row has. */
        String size() {
            return fields.stream()
                    .filter(field -> field.type().equals("TEXT") || field.type().equals("BLOB"))
                    .map(field -> " + COALESCE(octet_length(" + field.name() + "), 0)")
                    .collect(Collectors.joining("", "1", ""));
        }
    }

    private final Database file;

    /** Opens a snapshot, bringing one from an earlier release up to date, or makes an empty one. */
    public Snapshot(Path path) {
        file = Database.sqlite(path);
    }

    /** Replaces what it holds with what a database holds now. */
    public void take(Database from) {
        copy(from, file, shapes(file));
    }

    /** Replaces everything in a database with what it holds, all or none. Pupils have to sign in again. */
    public void restoreTo(Database database) {
        try {
            if (migrations(file) > migrations(database)) {
                throw new BadInputException("This backup was made by a newer Parlour. Update this one to restore it.");
            }
            copy(file, database, shapes(file));
        } catch (JdbiException e) {
            throw new BadInputException(
                    "This backup is damaged: what is in its database does not fit together. Nothing has been changed.",
                    e);
        }
        database.forgetDeleted();
    }

    @Override
    public void close() {
        file.close();
    }

    private static long migrations(Database database) {
        return new Transactions(database, SQL).read(sql -> sql.number("migrations"));
    }

    private static List<TableShape> shapes(Database sqlite) {
        List<TableShape> shapes = new Transactions(sqlite, SQL)
                .read(sql -> sql.list("tables", (row, context) -> row.getString(1)).stream()
                        .map(table -> new TableShape(
                                table,
                                sql.list(
                                        "columns",
                                        (row, context) -> new TableColumn(row.getString(1), row.getString(2)),
                                        "table",
                                        table)))
                        .toList());
        // These names go into statements, and a backup is a file that anyone could have made.
        if (!shapes.stream().allMatch(shape -> (shape.table() + shape.names()).matches("\\w+(, \\w+)*"))) {
            throw new BadInputException(
                    "This backup is damaged: its tables are not Parlour's. Nothing has been changed.");
        }
        return shapes;
    }

    private static void copy(Database from, Database to, List<TableShape> shapes) {
        to.write(target -> from.read(source -> {
            for (int last = shapes.size() - 1; last >= 0; last--) {
                target.execute("DELETE FROM " + shapes.get(last).table());
            }
            for (TableShape shape : shapes) {
                if (!PASSING.contains(shape.table())) {
                    copy(source, from.isShared(), target, shape);
                }
            }
            return true;
        }));
    }

    private static void copy(Handle source, boolean needsCursor, Handle target, TableShape shape) {
        String select = "SELECT " + shape.names() + " FROM " + shape.table();
        String marks = String.join(", ", Collections.nCopies(shape.fields().size(), "?"));
        try (Statement reading = source.getConnection().createStatement();
                PreparedStatement writing = target.getConnection()
                        .prepareStatement(
                                "INSERT INTO " + shape.table() + " (" + shape.names() + ") VALUES (" + marks + ")")) {
            if (!needsCursor) {
                copyRows(reading, select, writing, shape);
                return;
            }
            // PostgreSQL's driver would otherwise hold the whole table in memory.
            String fetch = "FETCH " + rowsAtOnce(reading, shape) + " FROM copying";
            reading.execute("DECLARE copying NO SCROLL CURSOR FOR " + select);
            int copied;
            do {
                copied = copyRows(reading, fetch, writing, shape);
            } while (copied > 0);
            reading.execute("CLOSE copying");
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException("Cannot copy the table " + shape.table(), e, null);
        }
    }

    /** As many as are sure to fit in memory together, since a row may be a sound of 12 MB that travels as 24. */
    private static long rowsAtOnce(Statement reading, TableShape shape) throws SQLException {
        try (ResultSet largest =
                reading.executeQuery("SELECT COALESCE(MAX(" + shape.size() + "), 1) FROM " + shape.table())) {
            largest.next();
            return Math.max(1, Math.min(MOST_ROWS_AT_ONCE, BYTES_AT_ONCE / largest.getLong(1)));
        }
    }

    private static int copyRows(Statement reading, String query, PreparedStatement writing, TableShape shape)
            throws SQLException {
        int copied = 0;
        try (ResultSet row = reading.executeQuery(query)) {
            for (; row.next(); copied++) {
                for (int column = 1; column <= shape.fields().size(); column++) {
                    // SQLite has no truth values of its own, and PostgreSQL takes no number for one.
                    boolean truth = shape.fields().get(column - 1).type().equals("BOOLEAN");
                    writing.setObject(column, truth ? (Object) row.getBoolean(column) : row.getObject(column));
                }
                writing.executeUpdate();
            }
        }
        return copied;
    }
}
