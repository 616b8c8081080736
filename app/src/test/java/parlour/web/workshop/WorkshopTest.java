package parlour.web.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.testing.Client;
import parlour.testing.Site;

/** What the server answers to the workshop and the map page. */
class WorkshopTest {
    private static final String COINS = """
            VAR coins = 0
            -> well
            == well
            A well.
            + [Fish]
              ~ coins++
              -> well
            + [Go] Bye. # ending: win Rich
              -> END
            """;

    private static Site site;

    @BeforeAll
    static void start(@TempDir Path home) {
        site = new Site(home);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void mistakesComeWithTheirFileAndLine() throws IOException {
        JsonNode played = ask("play", "Hello.\n-> nowhere");
        assertThat(played.get("compiles").asBoolean()).isFalse();
        assertThat(played.at("/marks/0/file").asText()).isEqualTo("story.ink");
        assertThat(played.at("/marks/0/line").asInt()).isEqualTo(2);
    }

    @Test
    void aGameCarriesOnThroughAnEdit() throws IOException {
        String opening = ask("play", COINS).get("journal").asText();
        String fished = ask("play", COINS, "journal", opening, "answer", "1")
                .get("journal")
                .asText();
        String edited = COINS.replace("+ [Fish]", "+ [Shout] -> well\n+ [Fish]");
        assertThat(ask("play", edited, "journal", fished).get("pane").asText()).contains("coins = <b>1</b>", "Shout");
        assertThat(ask("play", "New.\n* [On] -> END", "journal", fished)
                        .get("pane")
                        .asText())
                .contains("gone back 1 move");
    }

    @Test
    void aPathFromTheCheckReplaysWithItsLuck() throws IOException {
        String ink = "* [Roll]\n{RANDOM(1, 20) == 13: -> pit}\n-> END\n== pit\nUnlucky.";
        JsonNode problem = ask("check", ink).at("/marks/0");
        assertThat(problem.get("title").asText()).isEqualTo("Dead end");
        assertThat(ask("play", ink, "path", problem.get("path").asText())
                        .get("pane")
                        .asText())
                .contains("Unlucky.", "The story stops at");
    }

    @Test
    void aStorysWordsStayWordsInEveryPane() throws IOException {
        String ink = "VAR v = \"<img src=x>\"\n<img src=x>\n* [<img src=x>] Done. # ending: <img src=x>\n-> END";
        JsonNode checked = ask("check", ink);
        assertThat(List.of(ask("play", ink).get("pane"), checked.get("map"), checked.get("endings")))
                .allSatisfy(
                        html -> assertThat(html.asText()).contains("&lt;img").doesNotContain("<img"));
    }

    @Test
    void aDraftCannotIncludeTheServersFiles(@TempDir Path elsewhere) throws IOException {
        Path secret = Files.writeString(elsewhere.resolve("secret.ink"), "The cake is under the bed.");
        JsonNode played = ask("play", "INCLUDE " + secret);
        assertThat(played.get("compiles").asBoolean()).isFalse();
        assertThat(played.toString()).doesNotContain("cake");
    }

    @Test
    void aDraftOverTheLimitIsRefusedByName() {
        String huge = draft("@").replace("@", "x".repeat(StoryLimits.TEXT_BYTES + 1));
        Client.Reply reply = site.guest().post("/workshop/play", "draft", huge);
        assertThat(reply.status()).isEqualTo(413);
        assertThat(reply.text()).contains("2 MB");
    }

    @Test
    void onlyTheHostSavesToTheLibrary() {
        String[] form = {"draft", draft(COINS), "name", "The Well"};
        assertThat(site.guest().get("/workshop").body()).doesNotContain("Save to the library");
        assertThat(site.guest().post("/workshop/publish", form).status()).isEqualTo(401);
        assertThat(site.host().post("/workshop/publish", form).status()).isEqualTo(200);
        assertThat(site.host().post("/workshop/publish", form).status()).isEqualTo(409);
        assertThat(site.guest().get("/stories/the-well").text()).contains("A well.");
    }

    @Test
    void aMapFollowsEditsToItsStory() throws IOException {
        Path file = Files.createDirectories(site.library().resolve("stories")).resolve("pond.ink");
        Files.writeString(file, "Frogs.\n-> END");
        assertThat(site.guest().get("/stories/pond/map").text()).contains("Spoiler warning", "Frogs.");
        Files.writeString(file, "Some newts.\n-> END");
        assertThat(site.guest().get("/stories/pond/map.svg").body())
                .startsWith("<svg")
                .contains("Some newts.");
        assertThat(site.guest().get("/stories/pond/map.mmd").body())
                .startsWith("flowchart")
                .contains("Some newts.");
        assertThat(site.guest().get("/stories/pond/map?detail=atoms").status()).isEqualTo(400);
        assertThat(site.guest().get("/stories/puddle/map").status()).isEqualTo(404);
    }

    @Test
    void thirtyPupilsAreAllAnsweredThoughSomeWriteEndlessLoops() throws Exception {
        ExecutorService pupils = Executors.newFixedThreadPool(30);
        List<Future<String>> verdicts = new ArrayList<>();
        for (int pupil = 0; pupil < 30; pupil++) {
            String ink = pupil % 10 == 0
                    ? "VAR n = " + pupil + "\n- (again)\n~ n++\n{n < 0: -> END}\n-> again"
                    : "Pupil " + pupil + ".\n* [On] -> END";
            verdicts.add(pupils.submit(() -> ask("play", ink).get("pane").asText()
                    + ask("check", ink).get("verdict").asText()));
        }
        assertThat(site.guest().get("/healthz").status()).isEqualTo(200);
        for (int pupil = 0; pupil < 30; pupil++) {
            assertThat(verdicts.get(pupil).get())
                    .contains(pupil % 10 == 0 ? "The story stops at" : "Complete: 1 ending, no problems.");
        }
        pupils.shutdown();
    }

    private static JsonNode ask(String what, String ink, String... more) throws IOException {
        List<String> fields = new ArrayList<>(List.of("draft", draft(ink)));
        fields.addAll(List.of(more));
        Client.Reply reply = site.guest().post("/workshop/" + what, fields.toArray(String[]::new));
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
        return new ObjectMapper().readTree(reply.body());
    }

    private static String draft(String ink) {
        return StoryFiles.of(Map.of("story.ink", ink)).json();
    }
}
