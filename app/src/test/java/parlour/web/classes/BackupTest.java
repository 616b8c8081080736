package parlour.web.classes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.web.classes.Lesson.found;
import static parlour.web.classes.Lesson.json;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.app.DailyBackups;
import parlour.app.Installation;
import parlour.library.Home;
import parlour.library.Library;
import parlour.testing.Cli;
import parlour.testing.SetClock;
import parlour.testing.Site;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;
import parlour.text.Zip;
import parlour.web.classes.Lesson.Child;

class BackupTest {
    static final Path RELEASED = Path.of("src/test/resources/released/1.1/backup.zip");

    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"SQLITE, SQLITE", "SQLITE, POSTGRESQL", "POSTGRESQL, SQLITE"})
    void aBackupMovesAClassWithItsCardsAndTheLibraryToEitherDatabase(Kind from, Kind to) throws IOException {
        Path file = home.resolve("stick.zip");
        Cli first = new Cli(home.resolve("first"));
        String source = databases.freshUrl(from);
        Lesson lesson;
        try (Site site = new Site(first.home(), source, Clock.systemUTC(), 0)) {
            lesson = MovingTest.taught(site);
            Files.writeString(
                    Files.createDirectories(first.library().resolve("stories")).resolve("é.ink"), "Hi");
            assertThat(first.run("backup", file, "--database", source).status()).isZero();
            assertThat(first.run("backup", "-o", file).err()).contains("already exists");
        }
        Cli second = new Cli(home.resolve("second"));
        String target = databases.freshUrl(to);
        assertThat(second.run("restore", file, "--database", target).out()).contains("database and 1 file");
        assertThat(second.library().resolve("stories/é.ink")).hasContent("Hi");
        try (Site site = new Site(second.home(), target, Clock.systemUTC(), 0)) {
            assertThat(site.guest().get(lesson.link).status()).isEqualTo(200);
            assertThat(site.guest().post("/me", "code", lesson.codes.get(0)).text())
                    .contains("Hello, Maya");
            MovingTest.assertWhole(site, lesson.address);
        }
    }

    @Test
    void bothAreSafeWhileServingAndARestoreCanBeUndone() {
        Cli cli = new Cli(home);
        try (Site site = new Site(home, "jdbc:sqlite:" + home.resolve("parlour.db"), Clock.systemUTC(), 0)) {
            Lesson lesson = new Lesson(site, "Year 5", "Maya");
            Child maya = lesson.pupil(0);
            String key = maya.write("1");
            AtomicInteger saved = new AtomicInteger(1);
            AtomicBoolean writing = new AtomicBoolean(true);
            var typing = CompletableFuture.runAsync(() -> {
                while (writing.get()) {
                    saved.set(json(maya.save(key, saved.get(), false, "" + (saved.get() + 1)))
                            .get("revision")
                            .intValue());
                }
            });
            int before = saved.get();
            String backup = found("Wrote (.*)\\.\\R", cli.run("backup").out());
            writing.set(false);
            typing.join();
            maya.save(key, saved.get(), false, "After the backup");

            String undo =
                    found("is now in (.*)\\.\\R", cli.run("restore", backup).err());
            assertThat(Integer.parseInt(lesson.pupil(0).ink(key))).isBetween(before, saved.get());
            assertThat(cli.run("restore").err())
                    .contains(Path.of(undo).getFileName().toString());
            assertThat(cli.run("restore", Path.of(undo).getFileName()).status()).isZero();
            assertThat(lesson.pupil(0).ink(key)).isEqualTo("After the backup");
        }
    }

    @Test
    void aBackupOfAnEarlierReleaseReplacesADamagedDatabaseWhichIsSetAside() throws IOException {
        Files.writeString(home.resolve("parlour.db"), "Not a database at all. ".repeat(100));
        var result = new Cli(home).run("restore", RELEASED);
        assertThat(Path.of(found("database is now (\\S+)\\. ", result.err())))
                .content()
                .startsWith("Not a database");
        try (Site site = new Site(home)) {
            MovingTest.assertWhole(
                    site,
                    found(
                            "href=\"(/classes/\\w+)\"",
                            site.host().get("/classes").body()));
        }
    }

    @Test
    void aBadBackupIsRefusedBeforeAnythingIsTouched() throws IOException {
        byte[] whole = Files.readAllBytes(RELEASED);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        List<Map.Entry<byte[], String>> faults = new ArrayList<>();
        faults.add(Map.entry(Arrays.copyOf(whole, whole.length - 30), "cut short"));
        faults.add(Map.entry(flipped, "is damaged"));
        faults.add(Map.entry(with(whole, "parlour.db", "nonsense"), "its database cannot be opened"));
        String database = new String(MovingTest.unzip(whole).get("parlour.db"), ISO_8859_1);
        faults.add(Map.entry(
                with(whole, "parlour.db", database.replace("checksum", "checksun")), "its database cannot be opened"));
        faults.add(Map.entry(
                with(whole, "parlour.db", database.replace("SQLV1", "SQXV1")), "its database cannot be opened"));
        faults.add(Map.entry(with(whole, "parlour.db", ""), "its database cannot be opened"));
        faults.add(Map.entry(with(whole, "parlour-backup.json", "{\"version\": 2}"), "newer Parlour"));
        faults.add(Map.entry(with(whole, "parlour-backup.json", "{}"), "does not describe a backup"));
        faults.add(Map.entry(with(whole, "library/../outside.txt", "x"), "cannot be the name of a file"));
        for (Map.Entry<byte[], String> fault : faults) {
            var result = new Cli(home).run("restore", Files.write(home.resolve("bad.zip"), fault.getKey()));
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err()).contains(fault.getValue());
        }
        assertThat(home.resolve("parlour.db")).doesNotExist();
        assertThat(home.resolve("backups")).isEmptyDirectory();
    }

    @Test
    void thereIsOneDailyBackupForEachOfTheLastFiveDaysWithAClass() {
        SetClock clock = new SetClock();
        Home folders = new Home(home);
        String database = "jdbc:sqlite:" + folders.database();
        try (Site site = new Site(home, database, clock, 0);
                DailyBackups daily = new DailyBackups(
                        new Installation(folders, new Library(folders.library()), databases.open(database), clock))) {
            daily.catchUp();
            assertThat(daily.latest()).isEmpty();
            assertThat(new Lesson(site, "Year 5", "Maya").codes).hasSize(1);
            new Cli(home).run("backup");
            for (int day = 0; day < 7; day++) {
                daily.catchUp();
                clock.advance(Duration.ofHours(1));
                daily.catchUp();
                clock.advance(Duration.ofHours(23));
            }
            assertThat(folders.backups().toFile().list())
                    .hasSize(6)
                    .contains("daily-2027-01-13-090000.zip", "daily-2027-01-17-090000.zip");
            assertThat(site.host().get("/classes").text()).contains("daily-2027-01-17");
        }
    }

    private static byte[] with(byte[] zip, String path, String text) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        Zip.read("backup.zip", zip).forEach(file -> files.put(file.name(), file.unpack()));
        files.put(path, text.getBytes(ISO_8859_1));
        return Zip.write(files);
    }
}
