package parlour.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.SqlStatement;

/** Runs the named statements of one file within a transaction. Arguments are names and values in turn. */
record NamedStatements(Sql sql, Handle handle) {
    /** Returns how many rows it changed. */
    int change(String name, Object... arguments) {
        return bound(handle.createUpdate(sql.get(name)), arguments).execute();
    }

    <T> List<T> list(String name, RowMapper<T> row, Object... arguments) {
        return bound(handle.createQuery(sql.get(name)), arguments).map(row).list();
    }

    <T> Optional<T> find(String name, RowMapper<T> row, Object... arguments) {
        return list(name, row, arguments).stream().findFirst();
    }

    Optional<String> text(String name, Object... arguments) {
        return find(name, (row, context) -> row.getString(1), arguments);
    }

    long number(String name, Object... arguments) {
        return find(name, (row, context) -> row.getLong(1), arguments).orElse(0L);
    }

    private static <S extends SqlStatement<S>> S bound(S statement, Object... arguments) {
        for (int i = 0; i < arguments.length; i += 2) {
            String name = (String) arguments[i];
            Object value = arguments[i + 1];
            if (value instanceof String text) {
                // PostgreSQL refuses a NUL, which an address can carry.
                statement.bind(name, text.replace('\0', '\uFFFD'));
            } else if (value instanceof Instant time) {
                statement.bind(name, time.toEpochMilli());
            } else if (value instanceof Enum<?> constant) {
                statement.bind(name, constant.name());
            } else if (value instanceof Boolean truth) {
                statement.bind(name, truth.booleanValue());
            } else if (value instanceof byte[] bytes) {
                statement.bind(name, bytes);
            } else {
                statement.bind(name, ((Number) value).longValue());
            }
        }
        return statement;
    }
}
