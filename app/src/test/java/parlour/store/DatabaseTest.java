package parlour.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static parlour.testing.Eventually.eventually;

import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Relay;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;
import parlour.text.BadInputException;
import parlour.text.UnavailableException;

class DatabaseTest {
    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void everyServerGetsTheSameSecret(Kind kind) {
        String url = databases.freshUrl(kind);
        Secrets first = new Secrets(databases.open(url));
        Secrets second = new Secrets(databases.open(url));

        assertThat(first.get("cookies"))
                .hasSize(32)
                .isEqualTo(second.get("cookies"))
                .isNotEqualTo(second.get("forms"));
    }

    @ParameterizedTest
    @EnumSource
    void aWriteThatThrowsChangesNothing(Kind kind) {
        Database database = databases.open(kind);

        assertThatThrownBy(() -> database.write(handle -> {
                    insert(handle, "lost", 1);
                    throw new BadInputException("No.");
                }))
                .hasMessage("No.");

        database.write(handle -> insert(handle, "kept", 1));
        assertThat(names(database)).containsExactly("kept");
    }

    @ParameterizedTest
    @EnumSource
    void writesMadeTogetherEachStandOrFallAlone(Kind kind) {
        Database database = databases.open(kind);

        List<CompletableFuture<Integer>> writes = IntStream.range(0, 100)
                .mapToObj(n -> CompletableFuture.supplyAsync(
                        () -> database.write(handle -> insert(handle, "" + n, 1) / (n % 2) * n),
                        work -> new Thread(work).start()))
                .toList();

        List<Integer> odd = IntStream.range(0, 50).mapToObj(n -> 2 * n + 1).toList();
        assertThat(writes.stream().map(write -> write.exceptionally(byZero -> 0).join()))
                .filteredOn(n -> n != 0)
                .isEqualTo(odd);
        assertThat(names(database)).map(Integer::valueOf).containsExactlyInAnyOrderElementsOf(odd);
    }

    @ParameterizedTest
    @EnumSource
    void aFailureNeverQuotesWhatWasBound(Kind kind) {
        Database database = databases.open(kind);
        database.write(handle -> insert(handle, "marmalade", 1));

        Throwable failure = catchThrowable(() -> database.write(handle -> insert(handle, "marmalade", 1)));

        assertThat(failure).isNotNull().isNotInstanceOf(UnavailableException.class);
        assertThat(trace(failure)).containsIgnoringCase("unique").doesNotContain("marmalade");
        assertThat(database.healthy()).isTrue();
    }

    @Test
    void aFullDiskIsAnOutageUntilThereIsRoom() {
        Database database = databases.open(Kind.SQLITE);
        limitPages(database, 1);

        assertThatThrownBy(() -> database.write(handle -> insert(handle, "big", 100_000)))
                .isInstanceOf(UnavailableException.class);
        // A failed write may cost the connection, and the limit belongs to the connection.
        limitPages(database, 1);
        assertThat(database.healthy()).isFalse();
        assertThat(names(database)).isEmpty();

        limitPages(database, 1_000_000);
        assertThat(database.healthy()).isTrue();
        database.write(handle -> insert(handle, "big", 100_000));
        assertThat(names(database)).containsExactly("big");
    }

    @Test
    void aServerThatGoesAwayIsAnOutageUntilItReturns() throws Exception {
        try (Relay relay = new Relay(databases.freshUrl(Kind.POSTGRESQL))) {
            Database database = databases.open(relay.url());
            database.write(handle -> insert(handle, "before", 1));

            relay.cut();
            assertThatThrownBy(() -> database.write(handle -> insert(handle, "during", 1)))
                    .isInstanceOf(UnavailableException.class);
            assertThat(database.healthy()).isFalse();

            relay.mend();
            eventually(() -> assertThat(database.healthy()).isTrue());
            assertThat(names(database)).containsExactly("before");
        }
    }

    @Test
    void aServerThatIsAwayAtTheStartIsExplainedWithoutThePassword() throws Exception {
        try (Relay relay = new Relay(databases.freshUrl(Kind.POSTGRESQL))) {
            relay.cut();

            Throwable failure = catchThrowable(() -> Database.open(relay.url() + "&password=swordfish"));

            assertThat(failure).isInstanceOf(BadInputException.class).hasMessageStartingWith("Cannot open the data");
            assertThat(trace(failure)).doesNotContain("swordfish");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "swordfish",
                "jdbc:mysql://db.invalid/x?password=swordfish",
                "jdbc:postgresql://db.invalid:port/x?password=swordfish",
                "postgres://me:swordfish with spaces@db.invalid/x",
                "jdbc:sqlite::memory:"
            })
    void aBadAddressIsExplainedWithoutThePassword(String address) {
        Throwable failure = catchThrowable(() -> Database.open(address));

        assertThat(failure).isInstanceOf(BadInputException.class).hasMessageContaining("jdbc:postgresql://HOST");
        assertThat(trace(failure)).doesNotContain("swordfish");
    }

    @Test
    void aPlatformsAddressIsUnderstood() {
        var source = DataSources.postgresql("postgres://me:p%40ss:word@db.invalid:6543/school?sslmode=require");

        assertThat(source.getServerNames()).containsExactly("db.invalid");
        assertThat(source.getPortNumbers()).containsExactly(6543);
        assertThat(List.of(source.getUser(), source.getPassword(), source.getDatabaseName(), source.getSslMode()))
                .containsExactly("me", "p@ss:word", "school", "require");
        assertThat(source.getSocketTimeout()).isPositive();
    }

    @Test
    void aHostNameMayHaveAnUnderscore() {
        var source = DataSources.postgresql("postgres://me:a+b@school_db.invalid:6543/school");

        assertThat(List.of(source.getServerNames()[0], source.getUser(), source.getPassword()))
                .containsExactly("school_db.invalid", "me", "a+b");
    }

    @Test
    void aNetworkShareIsNamedAsSqliteWants() {
        assertThat(DataSources.sqliteAddress(URI.create("file://server/staff/Ms%20Li/parlour.db")))
                .isEqualTo("jdbc:sqlite:file:////server/staff/Ms%20Li/parlour.db");
    }

    @Test
    void aCommitReachesTheDiskItselfOnAMac() {
        boolean full = databases
                .open(Kind.SQLITE)
                .write(handle -> handle.createQuery("PRAGMA fullfsync")
                        .mapTo(Boolean.class)
                        .one());

        assertThat(full).isTrue();
    }

    @Test
    void aDamagedPageIsNamedWithTheWayToABackupWhileRunningAndAtTheStart() throws Exception {
        Path file = folder.resolve("parlour.db");
        try (Database database = Database.sqlite(file)) {
            long place = database.write(handle -> handle.createQuery(
                            "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'rooms'")
                    .mapTo(Long.class)
                    .one());
            database.forgetDeleted();
            try (RandomAccessFile damaged = new RandomAccessFile(file.toFile(), "rw")) {
                damaged.seek(place);
                damaged.write(new byte[512]);
            }

            assertThatThrownBy(() -> new RoomStore(database).all())
                    .isInstanceOf(UnavailableException.class)
                    .hasMessageContainingAll("damaged", "backup");
            assertThat(database.healthy()).isFalse();
        }

        assertThatThrownBy(() -> Database.sqlite(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(file.toString(), "damaged", "parlour restore");
    }

    @Test
    void aFileOfSomethingElseIsRefusedAndLeftAlone() throws Exception {
        String essay = "What I did on my holidays. ".repeat(100);
        Path file = Files.writeString(folder.resolve("parlour.db"), essay);

        assertThatThrownBy(() -> Database.sqlite(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(file.toString(), "not a database");
        assertThat(file).hasContent(essay);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theFileIsPrivateAndKeepsNoTraceOfWhatWasDeleted() throws Exception {
        Path file = folder.resolve("Zoe's 100% home?").resolve("parlour.db");
        try (Database database = Database.sqlite(file)) {
            database.write(handle -> insert(handle, "marmalade", 1));
            database.write(handle -> handle.execute("DELETE FROM secrets"));
            database.forgetDeleted();

            for (Path part : List.of(file, file.resolveSibling("parlour.db-wal"))) {
                assertThat(Files.readString(part, StandardCharsets.ISO_8859_1)).doesNotContain("marmalade");
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(part)))
                        .isEqualTo("rw-------");
            }
        }
    }

    private static void limitPages(Database database, int pages) {
        database.write(handle -> handle.createQuery("PRAGMA max_page_count = " + pages)
                .mapTo(Long.class)
                .one());
    }

    private static int insert(Handle handle, String name, int size) {
        return handle.execute("INSERT INTO secrets VALUES (?, ?)", name, new byte[size]);
    }

    private static List<String> names(Database database) {
        return database.read(handle -> handle.createQuery("SELECT name FROM secrets")
                .mapTo(String.class)
                .list());
    }

    private static String trace(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return trace.toString();
    }
}
