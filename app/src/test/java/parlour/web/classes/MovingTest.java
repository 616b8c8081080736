package parlour.web.classes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.web.classes.Lesson.CAVE;
import static parlour.web.classes.Lesson.DOT;
import static parlour.web.classes.Lesson.found;
import static parlour.web.classes.Lesson.json;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Clock;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.testing.Client;
import parlour.testing.Client.Reply;
import parlour.testing.Site;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;
import parlour.text.Sha256;
import parlour.text.Zip;
import parlour.web.classes.Lesson.Child;

/** Exporting, importing and deleting. */
class MovingTest {
    static final String MANIFEST = "data/parlour-class.json";
    static final Path RELEASED = Path.of("src/test/resources/released/1.1/class.zip");
    private static final byte[] OLD_PICTURE = Arrays.copyOf(DOT, DOT.length + 1);

    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @TempDir
    Path home;

    @Test
    void anExportHasEachPupilsFilesAndASummaryThatStaysTextButNoCodes() throws IOException {
        try (Site site = new Site(home)) {
            Lesson lesson = taught(site);
            Map<String, byte[]> files = unzip(lesson.teacher.get(lesson.address + "/export"));
            assertThat(files.keySet())
                    .contains(
                            "Maya/The Cave/story.ink",
                            "Maya/The Cave/picture0.png",
                            "Maya/The Cave/play.html",
                            "Maya (2)/CON_/mistakes.txt",
                            "=1+1 _.._x/Untitled/story.txt")
                    .noneMatch(path -> path.contains("../"));
            assertThat(new String(files.get("Maya/The Cave/comments.txt"), UTF_8))
                    .contains("On “Tunnel”", "Teacher", "What glitters?", "Gold!")
                    .doesNotContain("Not approved");
            assertThat(new String(files.get("summary.csv"), UTF_8)).contains("\n'=1+1 /../x,", "Complete: 2 endings");
            String secret = found("key=(\\w+)", lesson.link);
            assertThat(files.values())
                    .allSatisfy(bytes -> assertThat(new String(bytes, UTF_8).replace("-", ""))
                            .doesNotContain(secret, lesson.codes.get(0).replace("-", "")));

            String leaver = lesson.address + "/pupils/" + lesson.pupil(1).id + "/export";
            assertThat(unzip(lesson.teacher.get(leaver)).keySet()).noneMatch(path -> path.matches("(Maya|data)/.*"));
            assertThat(lesson.teacher
                            .get(lesson.address + "/anthology.html?names")
                            .body())
                    .contains("The Cave", "Maya")
                    .doesNotContain("What glitters?");
            byte[] book = lesson.teacher
                    .get(lesson.address + "/anthology.pdf?language=es")
                    .response()
                    .body();
            try (PDDocument pdf = Loader.loadPDF(book)) {
                assertThat(new PDFTextStripper().getText(pdf))
                        .contains("The Cave", "Year 5", "Something glitters", "Índice")
                        .doesNotContain("Maya");
            }
            assertThat(lesson.teacher.get(lesson.address + "/cards?language=es").text())
                    .contains("Escanea")
                    .doesNotContain("Scan, or");
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void anotherParlourImportsItWholeEvenZippedAgainInAFolder(Kind kind) {
        Map<String, byte[]> again = new LinkedHashMap<>();
        try (Site site = new Site(home.resolve("first"))) {
            Lesson lesson = taught(site);
            unzip(lesson.teacher.get(lesson.address + "/export"))
                    .forEach((path, bytes) -> again.put("Year 5/" + path, bytes));
        }
        try (Site site = new Site(home.resolve("second"), databases.freshUrl(kind), Clock.systemUTC(), 0)) {
            assertImported(site, Zip.write(again));
        }
    }

    @ParameterizedTest
    @CsvSource({"IBM850, \\, NFC", "UTF-8, /, NFD"})
    void itIsImportedHoweverWindowsOrAMacSpeltItsNames(Charset charset, char slash, Normalizer.Form form)
            throws IOException {
        Map<String, byte[]> files = unzip(Files.readAllBytes(RELEASED));
        files.put(
                MANIFEST,
                new String(files.get(MANIFEST), UTF_8)
                        .replace("Maya/", "Sofía/")
                        .getBytes(UTF_8));
        ByteArrayOutputStream again = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(again, charset)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                String path = file.getKey().replace("Maya/", "Sofía/").replace('/', slash);
                zip.putNextEntry(new ZipEntry(Normalizer.normalize(path, form)));
                zip.write(file.getValue());
            }
        }
        try (Site site = new Site(home)) {
            assertImported(site, again.toByteArray());
        }
    }

    @Test
    void aClassExportedByAnEarlierReleaseIsImported() throws IOException {
        try (Site site = new Site(home)) {
            assertImported(site, Files.readAllBytes(RELEASED));
        }
    }

    @Test
    void aDamagedExportIsRefusedByNameAndLeavesNoClassBehind() throws IOException {
        byte[] whole = Files.readAllBytes(RELEASED);
        Map<String, byte[]> files = unzip(whole);
        String manifest = new String(files.get(MANIFEST), UTF_8);
        try (Site site = new Site(home)) {
            Client host = site.host();
            assertThat(upload(host, Arrays.copyOf(whole, whole.length / 2)).text())
                    .contains("class.zip", "cut short");
            assertThat(upload(host, Zip.write(Map.of("a.ink", DOT))).text()).contains("not a class exported");
            assertThat(upload(host, with(files, MANIFEST, manifest.replaceFirst("\"version\":1", "\"version\":2")))
                            .text())
                    .contains("newer Parlour");
            assertThat(upload(host, with(files, "data/history/2.jsonl", "{")).text())
                    .contains("is damaged");
            assertThat(upload(host, with(files, MANIFEST, manifest.replace("\"FILL\"", "\"CLOZE\"")))
                            .text())
                    .contains("clozes cannot be read");
            assertThat(upload(host, with(files, "Maya/The Cave/picture0.png", "<html>"))
                            .status())
                    .isEqualTo(400);
            assertThat(host.get("/classes").text()).doesNotContain("3 pupils");
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void deletingAPupilOrAClassLeavesNothingOfThem(Kind kind) throws IOException {
        String database = kind == Kind.SQLITE ? "jdbc:sqlite:" + home.resolve("parlour.db") : databases.freshUrl(kind);
        try (Site site = new Site(home, database, Clock.systemUTC(), 0)) {
            Lesson lesson = taught(site);
            Child maya = lesson.pupil(0);
            String page = lesson.address + "/pupils/" + maya.id;
            assertThat(lesson.teacher.post(page + "/delete").status()).isEqualTo(400);
            assertThat(kind != Kind.SQLITE || stored().contains("glitters")).isTrue();
            lesson.teacher.post(page + "/delete", "sure", "on");

            assertThat(maya.browser.get("/me/who").status()).isEqualTo(401);
            assertThat(lesson.pupil(1).browser.get("/me").text()).doesNotContain("The Cave");
            assertThat(unzip(lesson.teacher.get(lesson.address + "/export")).values())
                    .noneMatch(bytes -> new String(bytes, UTF_8).contains("glitters"));
            assertThat(stored()).doesNotContain("glitters", "Gold!", "IHDR");

            assertThat(lesson.teacher
                            .post(lesson.address + "/delete", "name", "Year 6")
                            .status())
                    .isEqualTo(400);
            assertThat(lesson.teacher
                            .post(lesson.address + "/delete", "name", "year 5")
                            .text())
                    .contains("Deleted");
            assertThat(site.guest().post("/me", "code", lesson.codes.get(1)).status())
                    .isEqualTo(403);
            assertThat(site.host().get(lesson.address).status()).isEqualTo(404);
            assertThat(stored()).doesNotContain("Maya", "Year 5", "nowhere");
        }
    }

    /** A class with one of everything. */
    static Lesson taught(Site site) {
        Lesson lesson = new Lesson(site, "Year 5", "Maya", "Maya", "=1+1 /../x");
        String task = lesson.setTask("Caves", "story");
        Child maya = lesson.pupil(0);
        Child namesake = lesson.pupil(1);
        String key = maya.write(CAVE.replace("dark", "first"), OLD_PICTURE);
        maya.browser.post("/me/works/" + key + "/hand-in", "task", task);
        maya.upload(DOT);
        maya.save(key, 1, false, CAVE, DOT);
        String broken = namesake.write("# title: CON\n-> nowhere");
        lesson.pupil(2).browser.post("/me/fill-ins", "source", "I saw a NOUN.", "word", "walrus");

        String work = lesson.address + "/works/" + maya.work(key);
        String page = lesson.teacher
                .post(work + "/comments", "scene", "tunnel", "text", "What glitters?")
                .body();
        maya.browser.post(
                "/me/works/" + key + "/comments/" + found("comment-([0-9a-f]{16})", page) + "/answer", "text", "Gold!");
        lesson.teacher.post(work + "/shelve");
        lesson.teacher.post(
                lesson.address + "/review",
                "work",
                maya.work(key),
                "work",
                namesake.work(broken),
                "each",
                "1",
                "hold",
                "on");
        namesake.browser.post("/me/reviews/" + maya.work(key) + "/comments", "text", "Not approved");
        return lesson;
    }

    /** Checks what {@link #taught} made, through the card of its first pupil. */
    static void assertWhole(Site site, String address) {
        Client host = site.host();
        String cards = host.get(address + "/cards").body();
        Child maya = new Child(site, found("(?s)<bdi>Maya</bdi>.*?pupil-code\">([^<]+)", cards));
        String key = json(maya.browser.get("/me/drafts")).get(0).get("id").text();
        assertThat(maya.ink(key)).isEqualTo(CAVE);
        assertThat(maya.browser.get("/me/drafts/" + key + "/revision?number=1").body())
                .contains("first cave");
        for (byte[] picture : List.of(DOT, OLD_PICTURE)) {
            assertThat(maya.browser
                            .get("/me/media/" + Sha256.hex(picture))
                            .response()
                            .body())
                    .isEqualTo(picture);
        }
        assertThat(json(maya.browser.get("/me/works/" + key + "/comments"))
                        .get("scenes")
                        .get("tunnel")
                        .text())
                .contains("What glitters?", "Gold!");
        assertThat(maya.browser.get("/me").text())
                .contains("Caves Handed in", "Stories to play and comment on CON", "Our class shelf The Cave");
        assertThat(host.get(address).text()).contains("1 comment to approve", "0 not started");
        assertThat(json(maya.save(key, 2, false, "Next")).get("revision").intValue())
                .isEqualTo(3);
    }

    private static void assertImported(Site site, byte[] zip) {
        Reply page = upload(site.host(), zip);
        assertThat(page.text()).contains("has been imported");
        assertWhole(site, page.path());
    }

    /** Every byte of the SQLite files, of which there are none on PostgreSQL. */
    private String stored() throws IOException {
        StringBuilder all = new StringBuilder();
        try (Stream<Path> files = Files.list(home)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                all.append(Files.readString(file, ISO_8859_1));
            }
        }
        return all.toString();
    }

    static Reply upload(Client host, byte[] zip) {
        return host.upload("/classes/import", "file", "class.zip", zip);
    }

    private static byte[] with(Map<String, byte[]> files, String path, String text) {
        Map<String, byte[]> changed = new LinkedHashMap<>(files);
        assertThat(changed.put(path, text.getBytes(UTF_8))).isNotNull();
        return Zip.write(changed);
    }

    private static Map<String, byte[]> unzip(Reply reply) {
        return unzip(reply.response().body());
    }

    static Map<String, byte[]> unzip(byte[] zip) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        Zip.read("class.zip", zip).forEach(file -> files.put(file.name(), file.unpack()));
        return files;
    }
}
