package parlour.cli.fill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Cli;
import parlour.testing.Cli.Result;

class FillCommandsTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    @Test
    void whenPipedPlayAsksAsideAndPrintsOnlyTheStory() throws IOException {
        Result result = cli.typing("owl\n<b>&\"\n").run("fill", "play", file("title: T\n\nA {animal} ate {noun}."));

        assertThat(result.out()).isEqualTo("An owl ate <b>&\".\n");
        assertThat(result.err()).contains("(1/2) Animal:", "(2/2) Noun:");
    }

    @Test
    void aMissingOrOverlongAnswerIsAskedForAgain() throws IOException {
        Result result =
                cli.typing("owl\n\n" + "x".repeat(201) + "\n?\nhat\n").run("fill", "play", file("x {animal} {noun}"));

        assertThat(result.out()).isEqualTo("x owl hat\n");
        assertThat(result.err()).contains("needs a word", "200 characters", "A naming word");
    }

    @Test
    void theDieGivesAWord() throws IOException {
        assertThat(cli.typing("!\n").run("fill", "play", file("On {day}.")).out())
                .matches("On \\w+day\\.\n");
    }

    @Test
    void runningOutOfAnswersIsAnError() {
        Result result = cli.typing("one\n").run("fill", "play", "homework");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("ended after 1 of");
    }

    @Test
    void aFileWithNoBlanksInspectsAsNoneAndPlayingItSuggestsMake() throws IOException {
        Path plain = file("I went to the DMV (again).");

        assertThat(cli.run("fill", "inspect", plain, "--format", "json").out())
                .isEqualTo("{\"templates\":[{\"title\":\"Story\",\"blanks\":[]}]}\n");
        assertThat(cli.run("fill", "play", plain).err()).contains("parlour fill make");
    }

    @Test
    void inspectListsEachOccurrence() {
        assertThat(cli.typing("<pn1> <pn1> <gizmo>")
                        .run("fill", "inspect", "-", "--format", "json")
                        .out())
                .contains(
                        "[{\"label\":\"pn1\",\"category\":\"plural-noun\"},{\"label\":\"pn1\",\"category\":\"plural-noun\"},"
                                + "{\"label\":\"gizmo\",\"category\":null}]");
        assertThat(cli.typing("<pn1> <pn1>").run("fill", "inspect", "-").out())
                .contains("Notation: <noun>", "2 blanks, 1 word", "the same word again");
    }

    @Test
    void theFlipFillsATypedTemplate() {
        assertThat(cli.typing("My NOUN ate my NOUN ADVERB")
                        .run("fill", "auto", "-")
                        .out())
                .matches("My .+ ate my .+ .+\n")
                .doesNotContain("NOUN");
    }

    @Test
    void aSeedRepeatsAStoryAndAnotherSeedDoesNot() {
        String first = cli.run("fill", "auto", "--seed", 1).out();

        assertThat(cli.run("fill", "auto", "--seed", 1).out()).isEqualTo(first);
        assertThat(cli.run("fill", "auto", "--seed", 2).out()).isNotEqualTo(first);
    }

    @Test
    void autoAsksRatherThanGuess() throws IOException {
        Path template = file("My {gizmo}.");

        assertThat(cli.typing("whatsit\n").run("fill", "auto", template).out()).isEqualTo("My whatsit.\n");
        assertThat(cli.run("fill", "auto", template).err()).contains("no word list for \"gizmo\"", "gizmo.txt");

        Files.writeString(
                Files.createDirectories(cli.library().resolve("words")).resolve("gizmo.txt"), "doodah");
        assertThat(cli.run("fill", "auto", template).out()).isEqualTo("My doodah.\n");
    }

    @Test
    void anUnknownNameOrTagGetsASuggestion() {
        assertThat(cli.run("fill", "play", "homewrok").err()).contains("Did you mean \"homework\"?");
        assertThat(cli.run("fill", "list", "--tag", "computer").err()).contains("Did you mean \"computers\"?");
    }

    @Test
    void theListCanBeNarrowedByTag() {
        assertThat(cli.run("fill", "list").out()).contains("homework", "tech-support");
        assertThat(cli.run("fill", "list", "--tag", "Computers").out())
                .contains("tech-support")
                .doesNotContain("homework");
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("story.txt"), text);
    }
}
