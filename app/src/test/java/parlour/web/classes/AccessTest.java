package parlour.web.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.web.classes.Lesson.CAVE;
import static parlour.web.classes.Lesson.DOT;
import static parlour.web.classes.Lesson.found;

import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.testing.Client;
import parlour.testing.Client.Reply;
import parlour.testing.Site;
import parlour.testing.TestDatabases;
import parlour.text.Sha256;
import parlour.web.classes.Lesson.Child;

/**
 * Tries every route that the server has under {@code /classes} and {@code /me}, with the ids of Maya's work, as
 * everyone who has no right to it. A new route is tried without being listed here.
 */
class AccessTest {
    private static final String SECRET = "zanzibar";
    private static final Set<String> OPEN_TO_ALL = Set.of("GET /classes", "GET /me", "POST /me");

    /** These name nobody's data, and act on that of whichever pupil asks. */
    private static final Set<String> OWN_DATA = Set.of(
            "GET /me/who", "GET /me/drafts", "POST /me/drafts/{key}", "POST /me/media/{hash}", "POST /me/fill-ins");

    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    private Lesson lesson;
    private Child maya;
    private String key;
    private String task;
    private String comment;

    @ParameterizedTest
    @EnumSource(TestDatabases.Kind.class)
    void nobodyReachesWorkThatIsNotTheirsToSee(TestDatabases.Kind kind, @TempDir Path home) {
        try (Site site = new Site(home, databases.freshUrl(kind), Clock.systemUTC(), 0)) {
            arrange(site);
            Lesson other = new Lesson(site, "Year 6", "Omar");
            Map<String, Client> strangers = new LinkedHashMap<>();
            strangers.put("a guest", site.guest());
            strangers.put("a classmate", lesson.pupil(1).browser);
            strangers.put("a pupil of another class", other.pupil(0).browser);
            strangers.put("another teacher", other.teacher);
            List<String> routes = site.routes().stream()
                    .filter(route -> route.matches("\\w+ /(classes|me)(/.*)?") && !OPEN_TO_ALL.contains(route))
                    .toList();
            assertThat(routes).hasSizeGreaterThan(60);
            String before = everything();

            for (String route : routes) {
                strangers.forEach((who, browser) -> {
                    boolean isPupil = who.contains("pupil") || who.contains("classmate");
                    boolean sharesTask = who.equals("a classmate") && route.contains("/me/tasks/");
                    if (!(isPupil && OWN_DATA.contains(route)) && !sharesTask) {
                        assertShut(browser, route, lesson.address, who);
                    }
                });
                if (route.contains(" /classes")) {
                    assertShut(maya.browser, route, lesson.address, "the pupil herself");
                } else {
                    assertShut(lesson.teacher, route, lesson.address, "her teacher, as a pupil");
                }
                if (route.matches(".*\\{class}.*\\{.*")) {
                    assertShut(other.teacher, route, other.address, "another teacher, under their own class");
                }
            }
            assertShut(lesson.teacher, "POST /classes", "", "a teacher who is not the host");
            strangers.forEach((who, browser) -> Stream.of("/classes", "/me")
                    .forEach(page -> assertThat(browser.get(page).body())
                            .as("%s at %s", who, page)
                            .doesNotContain(SECRET, "Maya")));
            assertThat(everything()).isEqualTo(before);

            // The same addresses do work for those with the right, so the refusals above are not of mere nonsense.
            for (String route :
                    routes.stream().filter(each -> each.startsWith("GET")).toList()) {
                // Only a cloze has gaps, and ClozeTaskTest has one.
                if (route.contains(" /classes") && !route.endsWith("/gaps")) {
                    assertThat(ask(lesson.teacher, route, lesson.address).status())
                            .as(route)
                            .isEqualTo(200);
                    assertThat(ask(site.host(), route, lesson.address).status())
                            .as(route)
                            .isEqualTo(200);
                } else if (route.matches("GET /me/(drafts|works|media|who).*")) {
                    assertThat(ask(maya.browser, route, lesson.address).status())
                            .as(route)
                            .isEqualTo(200);
                }
            }
        }
    }

    /** Maya has handed in a story with a picture, and has a comment on it. The shelf has only Zoë's. */
    private void arrange(Site site) {
        lesson = new Lesson(site, "Year 5", "Maya", "Leo", "Zoë");
        task = lesson.setTask("Caves", "story");
        maya = lesson.pupil(0);
        key = maya.write(CAVE.replace("The Cave", SECRET), DOT);
        maya.browser.post("/me/works/" + key + "/hand-in", "task", task);
        String work = lesson.address + "/works/" + maya.work(key);
        comment = found(
                "comment-(\\w+)",
                lesson.teacher.post(work + "/comments", "text", SECRET).body());
        Child zoe = lesson.pupil(2);
        String hers = lesson.address + "/works/" + zoe.work(zoe.write(CAVE));
        assertThat(lesson.teacher.post(hers + "/shelve").text()).contains("On the shelf");
    }

    private String everything() {
        return Stream.of("/works/" + maya.work(key), "/tasks", "/cards", "/settings", "/review/dealt", "/comments")
                        .map(page -> lesson.teacher.get(lesson.address + page).text())
                        .toList()
                        .toString()
                        .replaceAll("just now|\\d+ minutes? ago", "")
                + maya.ink(key);
    }

    private void assertShut(Client browser, String route, String classAddress, String who) {
        Reply reply = ask(browser, route, classAddress);
        assertThat(reply.status()).as("%s as %s", route, who).isIn(401, 403, 404);
        assertThat(reply.body()).as("%s as %s", route, who).doesNotContain(SECRET, lesson.codes.get(0));
    }

    private Reply ask(Client browser, String route, String classAddress) {
        String path = route.substring(route.indexOf(' ') + 1)
                .replace("/classes/{class}", classAddress)
                .replace("/me/works/{work}", "/me/works/" + key)
                .replace("{work}", maya.work(key))
                .replace("{key}", key)
                .replace("{pupil}", maya.id)
                .replace("{task}", task)
                .replace("{comment}", comment)
                .replace("{hash}", Sha256.hex(DOT));
        return route.startsWith("GET")
                ? browser.get(path + "?number=1")
                : browser.post(
                        path, "name", "Year 5", "title", "X", "text", "Hi", "pupils", "Eve", "sure", "yes", "binned",
                        "yes", "closed", "yes", "done", "yes", "hold", "no", "each", "1");
    }
}
