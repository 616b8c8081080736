package parlour.web.classes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.web.classes.Lesson.CAVE;
import static parlour.web.classes.Lesson.DOT;
import static parlour.web.classes.Lesson.json;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.classes.Quotas;
import parlour.testing.SetClock;
import parlour.testing.Site;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;
import parlour.text.Json;
import parlour.text.Sha256;
import parlour.web.classes.Lesson.Child;

/** The server's side of the workshop's saves. */
class SavingTest {
    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @TempDir
    Path home;

    private final SetClock clock = new SetClock();
    private String database;
    private Site site;
    private Lesson lesson;
    private Child maya;

    @AfterEach
    void stop() {
        // A test that is skipped for want of PostgreSQL has started none.
        if (site != null) {
            site.close();
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aBrokenDraftWithItsPictureIsOnAnotherDeviceAfterARestart(Kind kind) {
        serve(kind);
        String broken = "=== haunted school ===\n{oops\u0000 😀\r\n";
        String key = maya.write(broken, DOT);
        site.restart();

        Child tablet = lesson.pupil(0);
        assertThat(tablet.ink(key)).isEqualTo(broken);
        assertThat(tablet.browser.get("/me/media/" + Sha256.hex(DOT)).response().body())
                .isEqualTo(DOT);
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void ofManyDevicesSavingAtOnceOneWinsAndTheRestAreToldOfIt(Kind kind) {
        serve(kind);
        try (Site second = new Site(home, database, clock, 0)) {
            List<Child> devices = IntStream.range(0, 6)
                    .mapToObj(each -> new Child(each % 2 == 0 ? site : second, lesson.codes.get(0)))
                    .toList();
            String key = Child.newKey();
            for (int round = 0; round < 4; round++) {
                int base = round;
                List<Json> answers = IntStream.range(0, devices.size())
                        .mapToObj(each -> CompletableFuture.supplyAsync(
                                () -> json(devices.get(each).save(key, base, false, base + " from " + each)),
                                job -> new Thread(job).start()))
                        .toList()
                        .stream()
                        .map(CompletableFuture::join)
                        .toList();
                List<Json> saved = answers.stream()
                        .filter(answer -> answer.has("revision"))
                        .toList();
                assertThat(saved).hasSize(1);
                assertThat(maya.ink(key)).isEqualTo(base + " from " + answers.indexOf(saved.get(0)));
                assertThat(answers.stream().filter(answer -> answer.has("conflict")))
                        .hasSize(5)
                        .allMatch(
                                answer -> answer.get("conflict").get("revision").intValue() == base + 1);
            }
        }
    }

    @Test
    void aSaveSentTwiceIsOneRevision() {
        serve(Kind.SQLITE);
        String key = maya.write("One");
        for (int sending = 0; sending < 2; sending++) {
            assertThat(json(maya.save(key, 1, false, "Two")).get("revision").intValue())
                    .isEqualTo(2);
        }
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void theHistoryThinsButKeepsWhatWasHandedInOrAboutToBeWiped(Kind kind) {
        serve(kind);
        String key = maya.write("1");
        maya.save(key, 1, false, "2");
        maya.browser.post("/me/works/" + key + "/hand-in");
        maya.save(key, 2, false, "3");
        maya.save(key, 3, false, "4, a long afternoon's work");
        maya.save(key, 4, true, "");
        clock.advance(Duration.ofMinutes(3));
        maya.save(key, 5, false, "6");
        assertThat(history(key)).containsExactly(6, 5, 4, 2);

        clock.advance(Duration.ofDays(200));
        maya = lesson.pupil(0);
        maya.save(key, 6, false, "7");
        assertThat(history(key)).containsExactly(7, 6, 4, 2);
        assertThat(maya.browser.get("/me/drafts/" + key + "/revision?number=4").body())
                .contains("long afternoon");
    }

    @Test
    void mediaIsJudgedByItsBytesAndCanNeverRunAsAPage() {
        serve(Kind.SQLITE);
        assertThat(maya.upload("<html><script>alert(1)</script>".getBytes(UTF_8))
                        .status())
                .isEqualTo(400);
        assertThat(maya.browser
                        .upload("/me/media/" + "0".repeat(64), "file", "a.png", DOT)
                        .status())
                .isEqualTo(400);

        byte[] svg = "<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>".getBytes(UTF_8);
        maya.upload(svg);
        var served = maya.browser.get("/me/media/" + Sha256.hex(svg));
        assertThat(served.header("Content-Type")).isEqualTo("image/svg+xml");
        assertThat(served.header("Content-Security-Policy")).startsWith("sandbox");
        assertThat(served.header("X-Content-Type-Options")).isEqualTo("nosniff");
    }

    @Test
    void whatIsNotAStoryIsRefusedAndChangesNothing() {
        serve(Kind.SQLITE);
        String key = maya.write(CAVE);
        String named = "{\"base\":1,\"content\":{\"version\":2,\"files\":[{\"name\":\"%s\",\"text\":\"x\"}]}}";
        for (String body : List.of("", "[", "{}", named.formatted("../up.ink"), named.replace(":2", ":3"))) {
            assertThat(maya.post("/me/drafts/" + key, body).status()).as(body).isEqualTo(400);
        }
        assertThat(maya.save("not-a-key", 0, false, CAVE).status()).isEqualTo(400);
        assertThat(maya.save(key, 1, false, "x".repeat((2 << 20) + 1)).status()).isEqualTo(413);
        assertThat(maya.ink(key)).isEqualTo(CAVE);
    }

    @Test
    void aFullQuotaIsNamedLeavesWritingAloneAndIsFreedByDeleting() {
        serve(Kind.SQLITE);
        List<String> keys = IntStream.range(0, 5)
                .mapToObj(each -> maya.write(CAVE, large(each)))
                .toList();
        var refused = maya.upload(large(9));
        assertThat(refused.status()).isEqualTo(413);
        assertThat(refused.text()).contains("60 MB");
        assertThat(maya.save(keys.get(0), 1, false, "Still writing").status()).isEqualTo(200);

        maya.browser.post("/me/works/" + keys.get(1) + "/erase");
        assertThat(maya.upload(large(9)).status()).isEqualTo(204);
        assertThat(maya.browser.get("/me/media/" + Sha256.hex(large(2))).status())
                .isEqualTo(200);

        for (int count = keys.size() - 1; count < Quotas.WORKS; count++) {
            maya.write("Another");
        }
        assertThat(maya.save(Child.newKey(), 0, false, "One too many").body()).contains("200 pieces");
    }

    @Test
    void theBinGivesWorkBackAndCannotTakeWhatTheTeacherHas() {
        serve(Kind.SQLITE);
        String page = "/me/works/" + maya.write(CAVE);
        maya.browser.post(page + "/hand-in");
        assertThat(maya.browser.post(page + "/bin", "binned", "yes").text()).contains("This is in the bin");
        assertThat(maya.browser.post(page + "/erase").status()).isEqualTo(400);
        assertThat(lesson.teacher.get(lesson.address).text()).contains("The Cave");
        assertThat(maya.browser.post(page + "/bin", "binned", "no").text()).contains("Open it in the workshop");
    }

    private void serve(Kind kind) {
        database = databases.freshUrl(kind);
        site = new Site(home, database, clock, 0);
        lesson = new Lesson(site, "Year 5", "Maya");
        maya = lesson.pupil(0);
    }

    private List<Integer> history(String key) {
        return json(maya.browser.get("/me/drafts/" + key + "/history")).items().stream()
                .map(stamp -> stamp.get("revision").intValue())
                .toList();
    }

    private static byte[] large(int which) {
        return Arrays.copyOf(DOT, (11 << 20) + which);
    }
}
