package parlour.web.classes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Eventually.eventually;
import static parlour.web.classes.Lesson.CAVE;
import static parlour.web.classes.Lesson.DOT;
import static parlour.web.classes.Lesson.found;
import static parlour.web.classes.Lesson.json;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.fill.read.TemplateReader;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.testing.Client;
import parlour.testing.Site;
import parlour.text.Json;
import parlour.text.Sha256;
import parlour.text.Zip;
import parlour.web.classes.Lesson.Child;

/** A writing unit from the teacher's side, without a browser. */
class TeachingTest {
    private static Site site;

    private final Lesson lesson = new Lesson(site, "Year 5", "Maya", "Leo", "Zoë");
    private final Client teacher = lesson.teacher;
    private final Child maya = lesson.pupil(0);
    private final Child leo = lesson.pupil(1);

    @BeforeAll
    static void serve(@TempDir Path home) {
        site = new Site(home);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void aPastedSpreadsheetBecomesCardsAndWhatWasLeftOutIsSaid() {
        Client host = site.host();
        var page = host.post(
                "/classes", "name", "Year 4", "pupils", "Surname\tFirst name\r\nKhan\tAli\r\nRoy\tAli\r\nRao\tAli");
        assertThat(page.text())
                .contains("looked like a heading", "several columns", "surname’s initial")
                .doesNotContain("Khan");
        var cards = host.get(page.path() + "/cards");
        assertThat(cards.text()).contains("Ali K.", "Ali R. (2)", "/me", "works only on this computer");
        assertThat(cards.body()).contains("QR code for Ali");
    }

    @Test
    void aRefusedListIsShownAgainAndAScriptIsToldTheShape() {
        String names = "Ali\n" + "x".repeat(41);
        var page = site.host().post("/classes", "name", "Year 4", "pupils", names);
        assertThat(page.text()).contains("at most 40 characters");
        assertThat(page.body()).contains(names);
        Client script = site.guest().with("Authorization", "Bearer " + Site.HOST_KEY);
        for (String body :
                List.of("{", "[]", "{\"name\": \"A\", \"pupils\": \"Ali\"}", "{\"name\": \"A\", \"pupils\": [1]}")) {
            var refusal = Lesson.postJson(script, "/classes", body, "");
            assertThat(refusal.status()).isEqualTo(400);
            assertThat(refusal.body()).contains("Send JSON like");
        }
    }

    @Test
    void theClassPageHasTheServersOwnVerdictsEvenBesideARunawayStory() throws InterruptedException {
        lesson.pupil(2)
                .write(
                        "VAR n = 0\n- (top)\n~ n = n * 3 + RANDOM(1, 99)\n+ {n % 97 != 3} [On] -> top\n+ [Stop {n}] -> END");
        maya.write(CAVE);
        leo.write("# title: Oops\nShit happens.\n-> nowhere");
        eventually(() -> assertThat(teacher.get(lesson.address + "/live").text())
                .containsPattern("Maya The Cave.* 22 3 2 Works")
                .containsPattern("Leo Oops.*Will not play Check the language")
                .contains("3 writing now", "1 may need help"));
    }

    @Test
    void aCardThatIsEmptyOrJustStopsIsNoEndingForTheTeacherEither() throws InterruptedException {
        String more = "+ [Dig] -> dig\n+ [Wait] -> wait\n=== dig ===\n-> END\n=== wait ===\nYou wait.\n-> END\n";
        String key = maya.write(CAVE.replace("=== tunnel ===", more + "=== tunnel ==="));
        leo.write("# title: Plain\n-> home\n=== home ===\nTea is ready.\n-> END");
        eventually(() -> assertThat(teacher.get(lesson.address + "/live").text())
                .containsPattern("Maya The Cave.* 5 2 Nearly 2 cards are empty or just stop")
                .containsPattern("Leo Plain.* 1 1 Works"));
        assertThat(teacher.get(pageOf(maya, key) + "/check").body())
                .contains("Not finished yet", "Dig, Wait", "Just stops")
                .doesNotContain("The end");
    }

    @Test
    void anAnthologyWithoutNamesHoldsNoneEvenUnseen() {
        teacher.post(pageOf(maya, maya.write("# author: Maya Thistlewick\n# Author: Maya O.\n" + CAVE)) + "/shelve");

        assertThat(teacher.get(lesson.address + "/anthology.html").body())
                .contains("The Cave", "Something glitters")
                .doesNotContain("Thistlewick", "Maya O", "\"Maya\"");
    }

    @Test
    void aTeacherIsToldOfStoriesThatAreNotReadyAndGoesBackToTheFormAsItWas() {
        teacher.post(pageOf(maya, maya.write(CAVE.replace("-> END", "-> tunnel"))) + "/shelve");
        teacher.post(pageOf(leo, leo.write(CAVE + "=== attic ===\nDust.\n-> END")) + "/shelve");

        Client.Reply notes = teacher.with("Accept", "text/html").get(lesson.address + "/anthology.html?title=Ours");

        assertThat(notes.text()).contains("“The Cave” by Maya has problems", "“The Cave” by Leo plays, but");
        assertThat(notes.body()).contains("/shelf?title=Ours");
        assertThat(teacher.get(lesson.address + "/shelf?title=Ours").body())
                .contains("value=\"Ours\"", "name=\"names\">");
        assertThat(teacher.get(lesson.address + "/shelf").body()).contains("name=\"names\" checked>");
    }

    @Test
    void aTaskGivesEachPupilOneCopyOfItsStarterAndShowsWhoHasHandedIn() {
        String task = lesson.setTask("Carry on", "story:grannys-garden");
        assertThat(maya.browser.get("/me").text()).contains("Carry on", "Two endings.", "Not started");
        String key = start(maya, task);
        assertThat(start(maya, task)).isEqualTo(key);
        assertThat(maya.ink(key)).contains("Granny");
        assertThat(start(leo, task)).isNotEqualTo(key);

        maya.browser.post("/me/works/" + key + "/hand-in");
        maya.save(key, 1, false, CAVE);
        assertThat(teacher.get(lesson.address + "?task=" + task).text())
                .contains("1 of 3 handed in", "1 not started", "changed since");
        assertThat(teacher.get(pageOf(maya, key) + "?revision=1").text()).contains("was handed in", "Granny");

        teacher.post(lesson.address + "/tasks/" + task + "/delete");
        assertThat(maya.ink(key)).isEqualTo(CAVE);
    }

    @Test
    void aNewStoryForATaskHasItsTitleAndIsInThePupilsLanguage() {
        String task = lesson.setTask("Ghosts #1", "story");
        leo.browser.with("Accept-Language", "es-MX");
        assertThat(maya.ink(start(maya, task))).contains("# title: Ghosts \\#1", "iron gate");
        assertThat(leo.ink(start(leo, task))).contains("# language: es", "puerta de hierro");
    }

    @Test
    void wordsForATasksFillInAreHandedInAndAMadeOneIsKeptOnce() {
        String source = "A NOUN met a NOUN.";
        for (int press = 0; press < 2; press++) {
            assertThat(maya.browser
                            .post("/me/fill-ins", "source", source, "word", "owl", "word", "<b>")
                            .text())
                    .containsPattern("An owl.* met a <b>");
        }
        assertThat(maya.browser.get("/me").body()).containsOnlyOnce("/me/works/");
        assertThat(maya.browser
                        .post("/me/fill-ins", "source", source, "word", "owl")
                        .status())
                .isEqualTo(400);

        String name = found(
                "value=\"(fill:[^\"]+)", teacher.get(lesson.address + "/tasks").body());
        String task = lesson.setTask("Words", name);
        String starter = leo.browser.get("/me").hidden().get("source");
        assertThat(leo.browser.post("/fill", "source", starter, "do", "again").body())
                .contains("data-category");
        var fields = new ArrayList<>(List.of("source", starter));
        TemplateReader.readOne(starter).questions().forEach(question -> fields.addAll(List.of("word", "owl")));
        assertThat(leo.browser
                        .post("/me/fill-ins", fields.toArray(String[]::new))
                        .text())
                .contains("Handed in");
        assertThat(teacher.get(lesson.address + "?task=" + task).text()).contains("1 of 3 handed in");
    }

    @Test
    void aCommentFollowsItsSceneThroughARenameAndCanBeAnsweredAndTickedOff() {
        String key = maya.write(CAVE);
        teacher.post(pageOf(maya, key) + "/comments", "scene", "tunnel", "text", "What <glitters>?");
        maya.save(key, 1, false, CAVE.replace("=== tunnel ===", "=== ==="));
        assertThat(scenes(key).get("").text()).contains("no longer in the story");
        maya.save(key, 2, false, CAVE.replace("tunnel", "gold_room"));
        String html = scenes(key).get("gold_room").text();
        assertThat(html).contains("What &lt;glitters&gt;?", "Your teacher");
        assertThat(maya.browser.get("/me").text()).contains("1 comment to read");

        String comment = "/me/works/" + key + "/comments/" + found("comment-(\\w+)", html);
        maya.browser.post(comment + "/answer", "text", "Gold!");
        assertThat(teacher.get(lesson.address).text()).contains("Answered you");
        maya.browser.post(comment + "/done", "done", "yes");
        assertThat(teacher.get(pageOf(maya, key)).text()).contains("Gold!", "Ticked off");
        assertThat(maya.browser.get("/me").text()).doesNotContain("to read");
    }

    @Test
    void aReviewerSeesOneRevisionOfOneStoryAndTheirCommentWaitsForTheTeacher() {
        byte[] later = Arrays.copyOf(DOT, DOT.length + 1);
        String key = maya.write(CAVE, DOT);
        String other = maya.write("# title: Diary\nPrivate.");
        teacher.post(
                lesson.address + "/review",
                "work",
                maya.work(key),
                "work",
                leo.work(leo.write(CAVE)),
                "each",
                "2",
                "hold",
                "on");
        maya.upload(later);
        maya.save(key, 1, false, CAVE.replace("The Cave", "Unvetted"), later);
        teacher.post(pageOf(maya, key) + "/comments", "text", "Between us");

        String review = "/me/reviews/" + maya.work(key);
        assertThat(leo.browser.get("/me").text())
                .contains("The Cave", "by Maya")
                .doesNotContain("Unvetted", "Diary");
        assertThat(leo.browser.get(review).body()).contains("dark cave").doesNotContain("Unvetted", "Between us");
        assertThat(leo.browser.get(review + "/media/" + Sha256.hex(DOT)).status())
                .isEqualTo(200);
        assertThat(leo.browser.get(review + "/media/" + Sha256.hex(later)).status())
                .isEqualTo(404);
        assertThat(leo.browser.get("/me/reviews/" + maya.work(other)).status()).isEqualTo(404);
        String teachers = found("comment-(\\w+)", scenes(key).get("").text());
        assertThat(leo.browser
                        .post(review + "/comments/" + teachers + "/answer", "text", "Me too")
                        .status())
                .isEqualTo(404);

        assertThat(leo.browser
                        .post(review + "/comments", "text", "This is shit")
                        .text())
                .contains("kinder words");
        String held = found(
                "comment-(\\w+)",
                leo.browser.post(review + "/comments", "text", "Spooky!").body());
        assertThat(maya.browser.get("/me/works/" + key).text()
                        + maya.browser.get("/me").text())
                .doesNotContain("Spooky!");
        assertThat(teacher.get(lesson.address).text()).contains("1 comment to approve");
        assertThat(teacher.get(lesson.address + "/comments").text()).contains("Spooky!");
        teacher.post(lesson.address + "/comments/approve", "comment", held);
        assertThat(maya.browser.get("/me/works/" + key).text()).containsPattern("Leo .*Spooky!");
        assertThat(lesson.pupil(2).browser.get(review).text())
                .contains("by Maya")
                .doesNotContain("Spooky!");

        maya.browser.post("/me/works/" + key + "/comments/" + held + "/answer", "text", "Thanks");
        assertThat(leo.browser.get(review).text()).doesNotContain("Thanks");
        teacher.post(lesson.address + "/review/end");
        assertThat(leo.browser.get(review).status()).isEqualTo(404);
    }

    @Test
    void theShelfShowsWhatTheTeacherChoseAndOnlyWhatPlays() {
        String key = maya.write(CAVE);
        assertThat(teacher.post(pageOf(leo, leo.write("-> nowhere")) + "/shelve")
                        .text())
                .contains("Nobody can play");
        teacher.post(pageOf(maya, key) + "/shelve?revision=1");
        maya.save(key, 1, false, CAVE.replace("dark cave", "unvetted cave"));

        String shelved = "/me/shelf/" + maya.work(key);
        assertThat(leo.browser.get(shelved).body()).contains("dark cave");
        assertThat(new Lesson(site, "Year 6", "Omar")
                        .pupil(0)
                        .browser
                        .get(shelved)
                        .status())
                .isEqualTo(404);
        teacher.post(pageOf(maya, key) + "/unshelve");
        assertThat(leo.browser.get(shelved).status()).isEqualTo(404);
    }

    @Test
    void aPupilJoinsARoomUnderTheirNameAndWhatTheyHandInOutlastsIt() {
        Client host = site.host();
        String room = host.post("/rooms").path();
        maya.browser.post("/join", "code", room.substring("/rooms/".length()));
        assertThat(host.get(room).text()).contains("Maya");
        String draft = StoryFiles.of("story.ink", CAVE)
                .withMedia(List.of(MediaFile.of("dot.png", DOT)))
                .json();
        maya.browser.post("/join/hand-in", "draft", draft);
        maya.browser.post("/join/hand-in", "draft", draft);
        host.post(room + "/close");

        assertThat(json(maya.browser.get("/me/drafts")).items()).hasSize(1);
        assertThat(maya.browser.get("/me/media/" + Sha256.hex(DOT)).status()).isEqualTo(200);
        assertThat(teacher.get(lesson.address).text()).contains("The Cave", "1 of 3 handed in");
    }

    @Test
    void aShelvedStoryIsProjectedUnderTheTitleThatTheTeacherSaw() {
        String key = maya.write(CAVE);
        String page = pageOf(maya, key);
        teacher.post(page + "/shelve?revision=1");
        maya.save(key, 1, false, CAVE.replace("The Cave", "Sir Smells"));

        String room = teacher.post(page + "/room?revision=1").path();

        assertThat(teacher.get(room + "/screen").text()).contains("The Cave").doesNotContain("Smells");
    }

    @Test
    void aTeacherWhoIsNotTheHostRunsTheRoomThatTheySendAStoryToAndNoOther() {
        String hosts = site.host().post("/rooms").path();
        String page = pageOf(maya, maya.write(CAVE));
        var controls = teacher.post(page + "/room", "room", hosts.substring("/rooms/".length()));
        String room = controls.path();
        assertThat(room).startsWith("/rooms/").isNotEqualTo(hosts);
        assertThat(teacher.get(room + "/screen").text()).contains("dark cave");

        assertThat(teacher.get(hosts).status()).isEqualTo(401);
        assertThat(teacher.post(hosts + "/close").status()).isEqualTo(401);
        assertThat(teacher.post("/rooms").status()).isEqualTo(401);
        assertThat(teacher.post(room + "/work/any/save", "name", "Mine").status())
                .isEqualTo(401);
        assertThat(maya.browser.get(room).status()).isEqualTo(401);
        assertThat(teacher.post(room + "/close").status()).isEqualTo(200);
    }

    @Test
    void aTaskCanStartFromTheTeachersOwnFileWithItsPicture() {
        byte[] zip = Zip.write(Map.of("cave.ink", ("# IMAGE: dot.png\n" + CAVE).getBytes(UTF_8), "dot.png", DOT));
        var set = teacher.upload(lesson.address + "/tasks", "file", "cave.zip", zip, "title", "Carry on");
        String task = found("task=(\\w+)", set.response().uri().toString());
        assertThat(maya.ink(start(maya, task))).contains("dark cave");
        teacher.post(lesson.address + "/tasks/" + task + "/delete");
        assertThat(maya.browser.get("/me/media/" + Sha256.hex(DOT)).response().body())
                .isEqualTo(DOT);
    }

    private String pageOf(Child pupil, String key) {
        return lesson.address + "/works/" + pupil.work(key);
    }

    private Json scenes(String key) {
        return json(maya.browser.get("/me/works/" + key + "/comments")).get("scenes");
    }

    private static String start(Child pupil, String task) {
        return found(
                "story=(\\w+)",
                pupil.browser
                        .post("/me/tasks/" + task + "/start")
                        .response()
                        .uri()
                        .toString());
    }
}
