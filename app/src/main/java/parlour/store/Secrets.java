package parlour.store;

import java.security.SecureRandom;

/** Random keys that are made once and are then the same on every server that shares the database. */
public final class Secrets {
    private static final Sql SQL = Sql.load("secrets");

    private final Transactions store;

    public Secrets(Database database) {
        store = new Transactions(database, SQL);
    }

    /** The 32 bytes of that name. Each call asks the database, so keep the answer. */
    public byte[] get(String name) {
        byte[] fresh = new byte[32];
        new SecureRandom().nextBytes(fresh);
        return store.write(sql -> {
            sql.change("insert-if-absent", "name", name, "secret", fresh);
            return sql.find("find", (row, context) -> row.getBytes(1), "name", name)
                    .orElseThrow();
        });
    }
}
