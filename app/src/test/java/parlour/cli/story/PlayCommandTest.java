package parlour.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Cli;

class PlayCommandTest {
    private static final String DICE = """
            VAR name = "Sam"
            Name? # input: name
            * [Roll # key: r] {name} rolls {RANDOM(-3, 600)}. # loud
              -> END
            """;

    @TempDir
    Path home;

    private Cli cli;
    private Path save;

    @BeforeEach
    void open() throws IOException {
        cli = new Cli(home);
        save = Files.createDirectories(home.resolve("saves")).resolve("grannys-garden.json");
    }

    @Test
    void theListMakesUpMissingTitlesAndShowsOneErrorForABrokenStory() throws IOException {
        Path shelf = Files.createDirectories(cli.library().resolve("stories"));
        Files.writeString(shelf.resolve("dark_cave.ink"), "Dark.");
        Files.writeString(shelf.resolve("lost.ink"), "* [A] -> here\n* [B] -> yonder");

        assertThat(cli.run("story", "list").out())
                .contains("Dark Cave", "lost.ink:1:")
                .doesNotContain("yonder");
    }

    @Test
    void aStoryWithNoWayIntoItsKnotsSaysWhatIsMissing() throws IOException {
        String knots = "=== mouth ===\nA cave!\n-> END\n=== inside ===\nGold.\n-> END";

        assertThat(cli.run("story", "play", write("shut.ink", knots)).err()).contains("write \"-> mouth\" there");
        assertThat(cli.run("story", "play", write("open.ink", "-> mouth\n" + knots))
                        .err())
                .isEmpty();
    }

    @Test
    void resumeCarriesOnAtTheLastQuestion() {
        cli.typing("y\nl\n:quit\n").run("story", "play");

        assertThat(cli.run("story", "play", "--resume").out())
                .startsWith("[Picture: A bear asleep beside his honey pot]\nYou are in a bear's den.");
    }

    @Test
    void aLongScriptOfAnswersIsSavedWhole() throws IOException {
        Path story = write("count.ink", "- (top) Turn {top}\n+ [On] -> top");
        cli.typing("1\n".repeat(20_000) + ":quit\nnever read\n").run("story", "play", story);

        assertThat(cli.run("story", "play", story, "--resume").out()).startsWith("Turn 20001\n");
    }

    @Test
    void aSaveFromTheFirstReleaseStillOpens() throws IOException {
        Path released = Path.of("src/test/resources/released/1.0/saves/marrow-mystery.json");
        Files.copy(released, save.resolveSibling("marrow-mystery.json"));

        Cli.Result result = cli.run("story", "play", "marrow-mystery", "--resume");

        assertThat(result.err()).isEqualTo("Carrying on where you left off.\n");
        assertThat(result.out()).startsWith("You pull out a toffee. The label is wrong");
    }

    @Test
    void aDamagedSaveIsReportedAndKept() throws IOException {
        Files.writeString(save, "{\"parlourSave\":1,\"se");

        Cli.Result resumed = cli.run("story", "play", "--resume");
        Cli.Result afresh = cli.typing("y\n").run("story", "play");

        assertThat(resumed.status()).isEqualTo(1);
        assertThat(resumed.err()).contains("grannys-garden.json is damaged");
        assertThat(afresh.err()).contains("kept as grannys-garden.json.kept-1");
        assertThat(save.resolveSibling("grannys-garden.json.kept-1")).hasContent("{\"parlourSave\":1,\"se");
        assertThat(cli.run("story", "play", "--resume").out()).contains("crossroads");
    }

    @Test
    void playGoesOnWhenItCannotBeSaved() throws IOException {
        Files.delete(home.resolve("saves"));
        Files.writeString(home.resolve("saves"), "in the way");

        Cli.Result result = cli.typing("y\nl\n2\n2\n").run("story", "play");

        assertThat(result.out()).contains("YOU WIN");
        assertThat(result.err()).containsOnlyOnce("Your game is not being saved.");
    }

    @Test
    void storiesWithOneNameInTwoFoldersKeepSeparateSaves() throws IOException {
        Path first = write("a/cave.ink", "Top\n* [On] Deep\n** [Out] -> END");
        Path second = write("b/cave.ink", "Top\n* [On] Deep\n** [Out] -> END");
        cli.typing("1\n").run("story", "play", first);

        assertThat(cli.run("story", "play", second, "--resume").out()).startsWith("Top");
        assertThat(cli.run("story", "play", first, "--resume").out()).startsWith("Deep");
    }

    @Test
    void aPathReplaysItsDrawsAndSkipsRequestsForText() throws IOException {
        Path story = write("dice.ink", DICE);

        assertThat(cli.run("story", "play", story, "--path", "1,r-2").out()).contains("> Roll", "Sam rolls -2.");
        assertThat(cli.run("story", "play", story, "--path", "1,r600", "--raw").out())
                .isEqualTo("Name?\n# tags: input: name\n\n1: Roll\n?> Sam rolls 600.\n# tags: loud\n");
        assertThat(home.resolve("saves")).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2       | step 1 picks 2, but the story offers 1 choice there
            1,1     | step 2 picks 1, but the story has stopped
            1,r601  | its draw r601 is not between -3 and 600
            1,r1,r2 | the story has no use for its draw r2
            1,left  | "left" is not a step of a path
            """)
    void aPathThatDoesNotFitSaysWhere(String path, String message) throws IOException {
        Cli.Result result = cli.run("story", "play", write("dice.ink", DICE), "--path", path);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aMistakeMetInPlayGivesItsLineAndFails() throws IOException {
        Cli.Result result = cli.run("story", "play", write("typo.ink", "VAR none = 0\nEach gets {6 / none}.\n-> END"));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("typo.ink:2: ", "zero");
    }

    @Test
    void theTerminalShowsWhatItCanOfMarkupAndMedia() throws IOException {
        Path story = write("marked.ink", """
                <h1>Top</h1>H<sub>2</sub>O &amp; x<sup>2</sup><br>next<hr> # IMAGE: a.png # alt: A well
                <blockquote>Said</blockquote> # AUDIO: drip.mp3 # LINK: www.example.org
                * [Locked # UNCLICKABLE]
                * [<u>Open</u>]
                - -> END
                """);

        assertThat(cli.run("story", "play", story).out()).startsWith("""
                [Picture: A well]
                Top
                H₂O & x²
                next
                * * *
                [Sound: drip.mp3]
                    Said
                [Link: https://www.example.org]
                  -  Locked
                  2  Open
                """);
    }

    @Test
    void aPictureOrSoundThatIsInsideItsTagIsNamedByItsKind() throws IOException {
        String bytes = ";base64," + "R0lG".repeat(500);
        Path story = write("inside.ink", "Look. # IMAGE: data:image/gif" + bytes + " # AUDIO: DATA:audio/wav" + bytes);

        assertThat(cli.run("story", "play", story).out())
                .startsWith("[Sound: DATA:audio/wav…]\n[Picture: data:image/gif…]\nLook.\n");
        assertThat(cli.run("story", "check", story).out())
                .as("no player plays an embedded sound")
                .contains("\"DATA:audio/wav…\" is not a picture or a sound", "1 warning");
    }

    @Test
    void optionsThatMakeNoSenseAreUsageErrors() {
        assertThat(cli.run("story", "play", "--pace", "-1").status()).isEqualTo(2);
        assertThat(cli.run("story", "play", "--pace", "NaN").status()).isEqualTo(2);
        assertThat(cli.run("story", "play", "--resume", "--raw").status()).isEqualTo(2);
    }

    @Test
    void aNewStoryKeepsItsTitleAndCanBeWon() throws IOException {
        String title = "Cats & {Dogs} #1 // A -> B";
        Path file = Files.createDirectories(cli.library()).resolve("pets.ink");

        assertThat(cli.run("story", "new", title, "-o", file).status()).isZero();

        assertThat(cli.run("story", "list").out()).containsPattern("(?m)^pets +" + Pattern.quote(title) + "$");
        assertThat(cli.typing("1\n1\n").run("story", "play", "pets").out()).contains("YOU WIN");
        assertThat(cli.run("story", "new", title, "-o", file).err()).contains("already exists");
    }

    @Test
    void theListShowsABrokenStoryWithItsError() throws IOException {
        write("library/stories/bad.ink", "Hello\n-> nowhere");

        Cli.Result result = cli.run("story", "list");

        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("bad.ink:2:", "Granny's Garden");
        assertThat(cli.run("story", "list", "sea", "--format", "json").out())
                .contains("gull-rock")
                .doesNotContain("granny");
    }

    private Path write(String name, String text) throws IOException {
        Path file = home.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
