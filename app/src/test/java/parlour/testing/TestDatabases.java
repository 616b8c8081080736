package parlour.testing;

import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import parlour.store.Database;

/**
 * Empty databases that last for one test. Register it as an extension, and give the test an {@code @EnumSource} of
 * {@link Kind} to run it on both.
 */
public final class TestDatabases implements AfterEachCallback {
    /** The databases that Parlour runs on. */
    public enum Kind {
        SQLITE,
        POSTGRESQL
    }

    private final List<AutoCloseable> cleanUp = new ArrayList<>();

    /** Opens a new, migrated database. */
    public Database open(Kind kind) {
        return open(freshUrl(kind));
    }

    /** Opens a database, perhaps for the second time, as another server would. */
    public Database open(String url) {
        Database database = Database.open(url);
        cleanUp.add(database);
        return database;
    }

    /** The address of a new SQLite file, or of a new schema on the server in {@code PARLOUR_TEST_DATABASE}. */
    public String freshUrl(Kind kind) {
        return kind == Kind.SQLITE ? freshFile() : freshSchema();
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        while (!cleanUp.isEmpty()) {
            cleanUp.remove(cleanUp.size() - 1).close();
        }
    }

    private String freshFile() {
        try {
            Path folder = Files.createTempDirectory("parlour-database");
            cleanUp.add(() -> {
                try (Stream<Path> files = Files.list(folder)) {
                    for (Path file : files.toList()) {
                        Files.delete(file);
                    }
                }
                Files.delete(folder);
            });
            return "jdbc:sqlite:" + folder.resolve("parlour.db");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String freshSchema() {
        String server = System.getenv("PARLOUR_TEST_DATABASE");
        if (server == null || server.isBlank()) {
            String reason = "Set PARLOUR_TEST_DATABASE to the JDBC URL of a PostgreSQL database to run this test.";
            assertNotEquals("true", System.getenv("CI"), reason);
            return abort(reason);
        }
        String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
        execute(server, "CREATE SCHEMA " + schema);
        cleanUp.add(() -> execute(server, "DROP SCHEMA " + schema + " CASCADE"));
        return server + (server.contains("?") ? "&" : "?") + "currentSchema=" + schema;
    }

    private static void execute(String url, String sql) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot use the database in PARLOUR_TEST_DATABASE", e);
        }
    }
}
