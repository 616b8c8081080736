package parlour.store;

import java.security.SecureRandom;

/** Random keys that are made once and are then the same on every server that shares the database. */
public final class Secrets {
    private static final Sql SQL = Sql.load("secrets");

    private final Database database;

    public Secrets(Database database) {
        this.database = database;
    }

    /** The 32 bytes of that name. Each call asks the database, so keep the answer. */
    public byte[] get(String name) {
        byte[] fresh = new byte[32];
        new SecureRandom().nextBytes(fresh);
        return database.write(handle -> {
            handle.createUpdate(SQL.get("insert-if-absent"))
                    .bind("name", name)
                    .bind("secret", fresh)
                    .execute();
            return handle.createQuery(SQL.get("find"))
                    .bind("name", name)
                    .mapTo(byte[].class)
                    .one();
        });
    }
}
