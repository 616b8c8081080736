package parlour.web.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.app.Checkers;
import parlour.story.Ink;
import parlour.story.chart.Chart;
import parlour.story.chart.ChartFormat;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.story.program.Program;
import parlour.testing.Client;
import parlour.testing.Site;
import parlour.text.Language;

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
    void aChartFromTheBrowserIsDrawnWithItsWordsAsWords() {
        String chart = chartOf("A \\<script\\> well.\n* [Go] Bye. # ending: win Rich\n-> END");
        Client.Reply drawn = site.guest().post("/workshop/map", "chart", chart, "title", "Salt & <u");

        assertThat(drawn.body())
                .startsWith("<svg")
                .contains("Rich", "Salt &amp; &lt;u")
                .doesNotContain("<script");
    }

    @Test
    void aDamagedChartIsRefusedOrDrawnButNeverFails() {
        String chart = chartOf(COINS);
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            List<MatchResult> values =
                    Pattern.compile("\\d+|\"[A-Z]+\"").matcher(chart).results().toList();
            MatchResult value = values.get(random.nextInt(values.size()));
            String other = List.of("0", "1", "9", "-1", "\"WIN\"", "\"START\"", "\"TUNNEL\"", "null")
                    .get(round % 8);
            String damaged = chart.substring(0, value.start()) + other + chart.substring(value.end());
            assertThat(site.guest().post("/workshop/map", "chart", damaged).status())
                    .as(damaged)
                    .isIn(200, 400);
        }
    }

    @Test
    void aDraftOverTheLimitIsRefusedByName() {
        Client.Reply reply = site.host()
                .post("/workshop/publish", "draft", draft("x".repeat(StoryLimits.TEXT_BYTES + 1)), "name", "Huge");
        assertThat(reply.status()).isEqualTo(413);
        assertThat(reply.text()).contains("2 MB");
    }

    @Test
    void aLibraryStoryIsCopiedWithItsPicturesUnlessItHasNoInk() throws IOException {
        Path folder = Files.createDirectories(site.library().resolve("stories/moth"));
        Files.writeString(folder.resolve("moth.ink"), "# IMAGE: moth.gif\nA moth.");
        Files.writeString(folder.resolve("moth.gif"), "GIF89a");
        Files.writeString(
                folder.resolveSibling("built.json"),
                Ink.compile(StoryFiles.of("a.ink", COINS)).json());

        assertThat(StoryFiles.parse(site.guest().get("/workshop/copy/moth").body())
                        .media())
                .containsOnlyKeys("moth.gif");
        assertThat(site.guest().get("/workshop?from=built").text()).contains("no ink to edit");
        assertThat(site.guest().get("/stories/built").text())
                .contains("Download")
                .doesNotContain("Change this story");
        assertThat(site.guest().get("/workshop?from=mouth").status()).isEqualTo(404);
    }

    @Test
    void onlyTheHostSavesToTheLibrary() {
        String[] form = {"draft", draft(COINS), "name", "The Well"};
        assertThat(site.guest().get("/workshop").text()).contains("Only the host");
        assertThat(site.guest().post("/workshop/publish", form).status()).isEqualTo(401);
        assertThat(site.host().post("/workshop/publish", form).status()).isEqualTo(200);
        assertThat(site.host().post("/workshop/publish", form).status()).isEqualTo(409);
        assertThat(site.guest().get("/stories/the-well").text()).contains("A well.");
    }

    @Test
    void onlyTheHostDownloadsTheOneFile() {
        assertThat(site.guest().get("/pocket").status()).isEqualTo(401);
        assertThat(site.host().get("/pocket").body()).contains("id=\"workshop\"", "grannys-garden");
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

    private static String chartOf(String ink) {
        Program program = Ink.compile(StoryFiles.of("story.ink", ink)).orThrow();
        return ChartFormat.write(Chart.of(
                program, Checkers.alone(Duration.ofMinutes(1)).check(program), Optional.empty(), Language.ENGLISH));
    }

    private static String draft(String ink) {
        return StoryFiles.of(Map.of("story.ink", ink)).json();
    }
}
