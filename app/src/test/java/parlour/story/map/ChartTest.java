package parlour.story.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.story.Ink;
import parlour.story.chart.Arrow;
import parlour.story.chart.Box;
import parlour.story.chart.Chart;
import parlour.story.chart.Detail;
import parlour.story.files.StoryFiles;
import parlour.testing.InkFiles;
import parlour.testing.Needs;
import parlour.text.Language;

/** Which boxes and arrows a story has. Each sample lists its own, in comments that begin {@code map:}. */
class ChartTest {
    private static final String EXPECTED = "// map: ";
    private static final String HOUSE = """
            -> house
            == house
            A house.
            + [In] You wipe your feet. -> hall
            = hall
            Coats.
            + [Out] You shut the door. -> lane
            + [Look] Still coats. -> hall
            == lane
            Puddles.
            + [Back] -> house
            + [Home] Tea. # ending: win Tea
              -> END
            """;

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/parlour/story/map"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleHasTheMapThatItLists(Path sample) throws IOException {
        assertThat(Maps.inWords(Maps.checked(InkFiles.load(sample)).chart()))
                .containsExactlyInAnyOrderElementsOf(expected(sample));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aCompiledStoryHasTheSameMapAsItsSource(Path sample) throws IOException {
        String json = Ink.compile(InkFiles.read(sample)).json();
        var program = Ink.compile(StoryFiles.of("story.json", json)).orThrow();
        assertThat(Maps.inWords(Maps.checked(program).chart())).containsExactlyInAnyOrderElementsOf(expected(sample));
    }

    @Test
    void anArrowOutOfASceneKeepsTheChoiceThatLedToIt() {
        Chart chart = Maps.unchecked(Maps.compile(HOUSE), Detail.SCENES).chart();
        assertThat(Maps.inWords(chart))
                .containsExactly(
                        "Start: It leads to house",
                        "house: “In” leads to house.hall",
                        "house.hall: “Out” leads to lane",
                        "lane: “Back” leads to house",
                        "lane: “Home” leads to You win: Tea");
        assertThat(chart.frames()).containsOnlyKeys("house");
    }

    @Test
    void aKnotTakesInItsStitchesButNotItsEndings() {
        assertThat(Maps.unchecked(Maps.compile(HOUSE), Detail.KNOTS).chart().boxes())
                .extracting(box -> box.caption(Language.ENGLISH))
                .containsExactly("Start", "house", "lane", "You win: Tea");
    }

    @Test
    void aBoxHasItsOpeningWordsItsQuestionAndItsLine() {
        String ink = """
                VAR name = "Ann"
                -> gate
                == gate
                Good morning, <i>Mr. {name}</i>! It is raining. # IMAGE: rain.png
                The gate is shut. Will you climb?
                * [Yes] -> END
                """;
        Box gate = Maps.checked(Maps.compile(ink)).chart().box(1);
        assertThat(gate.opening()).isEqualTo("Good morning, Mr. {name}!");
        assertThat(gate.question()).isEqualTo("Will you climb?");
        assertThat(gate.position().line()).isEqualTo(3);
    }

    @Test
    void markupIsWorkedOutAsItIsForAPlayer() {
        String ink = "<h1>Salt &amp; <u>pepper</u></h1>\n* [Type &lt;b>] -> END\n* [<small>Go</small>] -> END";
        Chart chart = Maps.checked(Maps.compile(ink)).chart();
        assertThat(chart.box(1).opening()).isEqualTo("Salt & pepper");
        assertThat(chart.leaving(chart.box(1))).flatMap(Arrow::choices).containsExactly("Type <b>", "Go");
    }

    @Test
    void aTagThatIsLongerThanABoxIsStillMarkup() {
        String ink = "<img src=\"data:image/gif;base64," + "R0lG".repeat(300) + "\"> A bat.\n-> END";
        assertThat(Maps.checked(Maps.compile(ink)).chart().box(1).opening()).isEqualTo("A bat.");
    }

    @Test
    void jsonThatStopsAtItsOutermostDoneHasAnEnding() {
        String json = "{\"inkVersion\": 21, \"root\": [\"^Hello.\", \"done\", null]}";
        assertThat(Maps.inWords(Maps.checked(Maps.compile(json)).chart()))
                .containsExactly("Start: It leads to The end");
    }

    @Test
    void nothingIsCalledUnreachableWithoutProof() {
        Chart chart = Maps.unchecked(Maps.compile("-> END\n== attic\nDust.\n-> END"), Detail.SCENES)
                .chart();
        assertThat(chart.boxes()).hasSize(3).noneMatch(Box::unreachable);
    }

    @Test
    void theInterceptIsGroupedIntoKnotsWithItsFourEndings() {
        Chart chart = Maps.checked(InkFiles.load(Needs.corpus().resolve("stories/the-intercept/TheIntercept.ink")))
                .chart();
        assertThat(chart.detail()).isEqualTo(Detail.KNOTS);
        assertThat(chart.boxes())
                .hasSizeLessThan(40)
                .filteredOn(box -> box.role().isEnding())
                .hasSize(4);
        assertThat(chart.boxes()).extracting(Box::words).noneMatch(words -> words.contains("DEBUG"));
    }

    private static List<String> expected(Path sample) throws IOException {
        return Files.readAllLines(sample).stream()
                .filter(line -> line.startsWith(EXPECTED))
                .map(line -> line.substring(EXPECTED.length()))
                .toList();
    }
}
