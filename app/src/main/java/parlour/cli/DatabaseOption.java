package parlour.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.store.Database;
import picocli.CommandLine.Option;

/** The {@code --database} option. */
final class DatabaseOption {
    private static final String SQLITE = "jdbc:sqlite:";

    private final Console console;

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description = "A PostgreSQL database (default: $PARLOUR_DATABASE, or SQLite in PARLOUR_HOME).")
    private @Nullable String address;

    DatabaseOption(Console console) {
        this.console = console;
    }

    /** The database that was named, or the usual one. */
    Database open() {
        return named().map(Database::open)
                .orElseGet(() -> Database.sqlite(console.home().database()));
    }

    /** Its file, if it is a SQLite one. */
    Optional<Path> file() {
        return Optional.of(named().orElse(SQLITE + console.home().database()))
                .filter(named -> named.startsWith(SQLITE))
                .map(named -> Path.of(named.substring(SQLITE.length())));
    }

    private Optional<String> named() {
        return Optional.ofNullable(address).or(() -> console.variable("PARLOUR_DATABASE"));
    }
}
