package parlour.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.testing.InkFiles;
import parlour.text.Diagnostic;
import parlour.text.Position;

/** Stories are read from their files as people really save them. */
class ReadingTest {
    @Test
    void aWordProcessorsSignsPlayLikePlainOnesAndAreWarnedOf() {
        Compilation story = Ink.compile(StoryFiles.of("story.ink", """
                VAR\u00A0name\u00A0=\u00A0“Ann”
                VAR n = 3
                ~ n = n – 1
                \u00A0\u00A0*\u00A0[Go] –> hall –> cave
                ===\u00A0hall\u00A0===
                {name == “Ann”: Hello – {n} –> and so on}
                –>–>
                === cave ===
                Left → right. → END
                """));

        assertThat(Transcripts.play(story.orThrow(), List.of(1)))
                .isEqualTo("\n1: Go\n?> Hello – 2 –> and so on\nLeft → right.");
        assertThat(story.warnings())
                .extracting(warning -> warning.position().line())
                .containsExactly(1, 1, 3, 4, 6, 7, 9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bye._#_win\n-> END", "Bye. # win\n-> END_"})
    void aNoBreakSpaceBesideATagOrAfterADivertIsASpace(String source) {
        assertThat(play(StoryFiles.of("story.ink", source.replace('_', '\u00A0'))))
                .isEqualTo("Bye.\n# tags: win\n");
    }

    @Test
    void proseKeepsItsOwnNoBreakSpacesQuotesAndArrows() {
        String prose = "\u00A0\u00A0Bonjour\u00A0!\n→ Turn the page\nThe sign says → cave ahead.\n";
        Compilation story = Ink.compile(StoryFiles.of("story.ink", prose + "{“Yes”|“No”}\n=== cave\n-> END"));

        assertThat(Transcripts.play(story.orThrow(), List.of())).isEqualTo(prose + "“Yes”\n");
        assertThat(story.warnings()).isEmpty();
    }

    @Test
    void anIncludeIsLookedForBesideTheMainFileAndThenBesideItsOwn() {
        Map<String, String> files = Map.of(
                "main.ink", "INCLUDE parts\\One.ink",
                "parts/one.ink", "INCLUDE two.ink\nINCLUDE ./three.ink // the last",
                "two.ink", "main's two",
                "parts/two.ink", "the wrong two",
                "parts/three.ink", "three");

        assertThat(play(InkFiles.startingAt("main.ink", files))).isEqualTo("main's two\nthree\n");
        assertThat(Ink.compile(InkFiles.startingAt("main.ink", files))
                        .files()
                        .texts()
                        .keySet())
                .containsExactly("main.ink", "parts/one.ink", "two.ink", "parts/three.ink");
        assertThat(Ink.includes(files.get("parts/one.ink") + "\n// INCLUDE no.ink"))
                .containsExactly("two.ink", "./three.ink");
    }

    @Test
    void aCycleOfIncludesIsAnError() {
        assertThat(errors(InkFiles.startingAt(
                        "a.ink", Map.of("a.ink", "INCLUDE b.ink", "b.ink", "\nINCLUDE x/../a.ink"))))
                .singleElement()
                .asString()
                .startsWith("b.ink:2: these files include each other in a cycle: a.ink -> b.ink -> a.ink.");
    }

    @Test
    void anErrorInAnIncludeNamesThatFile() {
        assertThat(errors(InkFiles.startingAt(
                        "a.ink", Map.of("a.ink", "INCLUDE b.ink\n=== dungeon\n-> END", "b.ink", "\n  -> dungon"))))
                .containsExactly(
                        "b.ink:2: there is no knot called \"dungon\". Did you mean \"dungeon\"?\n    -> dungon");
    }

    @Test
    void jsonOfVersionEighteenPlaysAndOlderIsRefused() {
        String json = Ink.compile(StoryFiles.of("story.ink", "Hello.\n* Wave[.] back.\n- -> END"))
                .json();

        assertThat(Transcripts.play(
                        Ink.compile(StoryFiles.of("old.json", json.replace(":21,", ":18,")))
                                .orThrow(),
                        List.of(1)))
                .isEqualTo("Hello.\n\n1: Wave.\n?> Wave back.\n");
        assertThat(Ink.compile(StoryFiles.of("older.json", json.replace(":21,", ":17,")))
                        .errors())
                .singleElement()
                .asString()
                .contains("version 17", "reads versions 18 to 21");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "\uFEFF%s", "var storyContent = %s;"})
    void jsonIsKnownByItsContentAndOldTagsStillWork(String wrapping) {
        String json =
                "{\"inkVersion\":19,\"root\":[[{\"#\":\"title: Old\"},\"^Hi\",\"\\n\",null],\"done\",null],\"listDefs\":{}}";
        Program program = Ink.compile(StoryFiles.of("standard input", wrapping.formatted(json)))
                .orThrow();

        assertThat(program.outline().coverTags()).containsExactly("title: Old");
        assertThat(Transcripts.play(program, List.of())).isEqualTo("Hi\n# tags: title: Old\n");
    }

    @Test
    void jsonThatIsNotAStoryForUsSaysWhy() {
        Map.of(
                        "{\"inkVersion\":22,\"root\":[null]}",
                        "version 22",
                        "{\"inkVersion\":21,\"root\":[\"^Hi\"",
                        "cut short",
                        "[1]",
                        "not a compiled ink story",
                        "",
                        "not a compiled ink story",
                        "{\"inkVersion\":21,\"root\":[\"fly\",null]}",
                        "unknown command \"fly\"",
                        "{\"inkVersion\":21,\"root\":[{\"x()\":\"roll\"},null]}",
                        "\"roll\" is an EXTERNAL")
                .forEach((json, why) -> assertThat(errors(StoryFiles.of("a.json", json)))
                        .singleElement()
                        .asString()
                        .startsWith("a.json")
                        .contains(why));
    }

    @Test
    void aStoryFromJsonReportsPathsInPlaceOfLines() {
        Program program = Transcripts.throughJson(Ink.compile(StoryFiles.of("a.ink", "-> cave\n=== cave\n{1 / 0}")));

        assertThat(program.position(new Runner(program).start(Dice.seeded(1)).address()))
                .isEqualTo(new Position("story.json at cave.0.3", 0));
    }

    private static String play(StoryFiles sources) {
        return Transcripts.play(Ink.compile(sources).orThrow(), List.of());
    }

    private static List<String> errors(StoryFiles sources) {
        return Ink.compile(sources).errors().stream().map(Diagnostic::toString).toList();
    }
}
