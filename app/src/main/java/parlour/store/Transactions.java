package parlour.store;

import java.util.function.Consumer;
import java.util.function.Function;

/** Opens transactions in which to run the statements of one file. */
record Transactions(Database database, Sql sql) {
    <T> T read(Function<NamedStatements, T> work) {
        return database.read(handle -> work.apply(new NamedStatements(sql, handle)));
    }

    <T> T write(Function<NamedStatements, T> work) {
        return database.write(handle -> work.apply(new NamedStatements(sql, handle)));
    }

    /** Runs changes that have no result, all or none. */
    void apply(Consumer<NamedStatements> work) {
        write(statements -> {
            work.accept(statements);
            return true;
        });
    }

    /** Runs one statement by itself, and returns how many rows it changed. */
    int change(String name, Object... arguments) {
        return write(statements -> statements.change(name, arguments));
    }

    /** Runs one deletion, leaving no copy of the rows in the database's files. */
    void erase(String name, Object... arguments) {
        if (change(name, arguments) > 0) {
            database.forgetDeleted();
        }
    }

    /** Runs several deletions likewise, all or none. */
    void erase(Consumer<NamedStatements> work) {
        apply(work);
        database.forgetDeleted();
    }
}
