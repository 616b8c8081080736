package parlour.web.classes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.library.Home;
import parlour.testing.Cli;
import parlour.testing.Client;
import parlour.testing.Client.Reply;
import parlour.testing.Fuzzer;
import parlour.testing.Site;
import parlour.text.Message;
import parlour.text.TextFiles;
import parlour.text.Zip;

/** A damaged class or backup is refused by name and leaves nothing behind, or else gives something that works. */
@Tag("fuzz")
class ArchiveFuzzTest {
    private static final String BETWEEN_FILES = "\n\f\n";
    private static final String JSON_VALUE = "(?<=\":)(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|\\d+|true|false|null|\\[])";
    private static final Pattern LINK = Pattern.compile("href=\"(/classes/[^\"#?]+)");

    @TempDir
    Path home;

    @Test
    void aDamagedClassZip() throws IOException {
        try (Site site = site()) {
            Client host = site.host();
            Fuzzer.ofBytes(List.of(Files.readAllBytes(MovingTest.RELEASED)))
                    .withQuickCases(20)
                    .runBytes(zip -> importsOrRefuses(host, zip));
        }
    }

    @Test
    void aClassWithWrongValuesInItsData() {
        try (Site site = site()) {
            Map<String, byte[]> files = exportWithEveryKindOfWork(site);
            List<String> data = files.keySet().stream()
                    .filter(path -> path.matches("data/.*\\.jsonl?"))
                    .toList();
            String all = data.stream()
                    .map(path -> new String(files.get(path), UTF_8))
                    .collect(Collectors.joining(BETWEEN_FILES));
            Client host = site.host();
            Fuzzer.of(List.of(all))
                    .withQuickCases(6)
                    .withTokens(
                            "null -1 0 7 9223372036854775807 [] [1] {} \"\" \"{\" \"\\u0000\" \"FILL\" \"CLOZE\" \"STORY\""
                                    .split(" "))
                    .swapping(JSON_VALUE)
                    .run(changed -> {
                        String[] texts = changed.split(BETWEEN_FILES, -1);
                        for (int place = 0; place < texts.length; place++) {
                            files.put(data.get(place), texts[place].getBytes(UTF_8));
                        }
                        importsOrRefuses(host, Zip.write(files));
                    });
        }
    }

    @Test
    void aDamagedBackupZip() throws IOException {
        Fuzzer.ofBytes(List.of(Files.readAllBytes(BackupTest.RELEASED)))
                .withQuickCases(20)
                .runBytes(this::restoresOrRefuses);
    }

    @Test
    void aBackupOfADatabaseThatWasDamagedAlready() throws IOException {
        Map<String, byte[]> files = MovingTest.unzip(Files.readAllBytes(BackupTest.RELEASED));
        Fuzzer.ofBytes(List.of(files.get("parlour.db")))
                .withQuickCases(6)
                .overwriting()
                .runBytes(database -> {
                    files.put("parlour.db", database);
                    restoresOrRefuses(Zip.write(files));
                });
    }

    private Site site() {
        return new Site(home, "jdbc:sqlite:" + new Home(home).database(), Clock.systemUTC(), 0);
    }

    private static Map<String, byte[]> exportWithEveryKindOfWork(Site site) {
        Lesson lesson = MovingTest.taught(site);
        lesson.setTask("Go on", "story:duck-hat");
        String set = lesson.teacher
                .post(lesson.address + "/tasks", "source", "cloze: no help\n\nAn {=otter} {=swam}.")
                .response()
                .uri()
                .toString();
        lesson.pupil(0).browser.post("/me/tasks/" + Lesson.found("task=(\\w+)", set) + "/cloze", "gap1", "owl");
        byte[] zip = lesson.teacher.get(lesson.address + "/export").response().body();
        lesson.teacher.post(lesson.address + "/delete", "name", "Year 5");
        return MovingTest.unzip(zip);
    }

    private void importsOrRefuses(Client host, byte[] zip) throws IOException {
        Reply page = MovingTest.upload(host, zip);
        assertThat(page.status()).as(this::log).isIn(200, 400, 413);
        if (page.status() == 200) {
            followEveryLink(host, page.path());
            String refusal = host.post(page.path() + "/delete").text();
            host.post(
                    page.path() + "/delete",
                    "name",
                    Lesson.found(
                            "type its name: (.*?) ?"
                                    + Pattern.quote(Message.of("error.back").toString()),
                            refusal));
        }
        assertThat(host.get("/classes").body()).doesNotContainPattern("href=\"/classes/\\w{12}");
        assertThat(log()).isEmpty();
    }

    private void followEveryLink(Client host, String start) {
        Set<String> seen = new HashSet<>(Set.of(start));
        for (Deque<String> waiting = new ArrayDeque<>(seen); !waiting.isEmpty(); ) {
            Reply page = host.get(waiting.remove());
            assertThat(page.status()).as(() -> page.path() + "\n" + log()).isLessThan(500);
            LINK.matcher(page.body())
                    .results()
                    .map(link -> link.group(1))
                    .filter(link -> !link.contains("/pupils/") || !link.endsWith("/export"))
                    .filter(seen::add)
                    .forEach(waiting::add);
        }
    }

    private void restoresOrRefuses(byte[] zip) throws IOException {
        Cli.Result result = new Cli(home).run("restore", Files.write(home.resolve("stick.zip"), zip));
        assertThat(log()).isEmpty();
        if (result.status() != 0) {
            assertThat(result.err()).containsAnyOf("stick.zip", "This backup");
        }
    }

    private String log() {
        Path log = new Home(home).log();
        return Files.exists(log) ? TextFiles.read(log, 1 << 24) : "";
    }
}
