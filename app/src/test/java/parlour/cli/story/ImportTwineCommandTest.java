package parlour.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Cli;
import parlour.text.Json;
import parlour.text.Resources;

class ImportTwineCommandTest {
    private static final String PAGE = Resources.text("twine/published.html");

    @TempDir
    Path folder;

    private Cli cli;
    private Path page;

    @BeforeEach
    void publish() throws IOException {
        cli = new Cli(folder.resolve("home"));
        page = Files.writeString(folder.resolve("cave.html"), PAGE);
        Files.writeString(Files.createDirectory(folder.resolve("art")).resolve("map.png"), "a picture");
    }

    @Test
    void theInkIsWrittenWithItsPicturesAndTheNotesAreListed() {
        Path out = folder.resolve("out");
        Json answer = Json.parse(
                cli.run("story", "import", page, "-o", out, "--format", "json").out());

        assertThat(Path.of(answer.get("main").text()))
                .isEqualTo(out.resolve("story.ink"))
                .exists();
        assertThat(answer.get("passages").intValue()).isEqualTo(4);
        assertThat(answer.get("notes").get(0).get("passage").text()).isEqualTo("Home");
        assertThat(out.resolve("art/map.png")).hasContent("a picture");
        assertThat(out.resolve("media/embedded-1.gif")).exists();
    }

    @Test
    void inkThatHasBeenChangedIsNotReplacedUnasked() throws IOException {
        Path mine = Files.writeString(folder.resolve("story.ink"), "Mine.");

        assertThat(cli.run("story", "import", page, "-o", folder).err()).contains("already exists", "--force");
        assertThat(mine).hasContent("Mine.");
        assertThat(folder.resolve("media")).doesNotExist();
    }

    @Test
    void eachStoryOfAnArchiveGetsAFolder() throws IOException {
        Path archive = Files.writeString(folder.resolve("archive.html"), PAGE + PAGE);

        assertThat(cli.run("story", "import", archive, "-o", folder).status()).isZero();
        assertThat(folder.resolve("cave-co/story.ink")).exists();
        assertThat(folder.resolve("cave-co-2/story.ink")).exists();
        assertThat(cli.run("story", "play", archive).err()).contains("archive of 2 stories", "story import");
    }

    @Test
    void aCheckOfTheFileItselfNamesPassages() {
        assertThat(cli.run("story", "check", page).out())
                .contains("Ending at passage \"Deeper\"")
                .doesNotContain(".ink");
    }

    @Test
    void aCheckCitesNoLineOfInkAndReadsNoResultIntoAPassagesName() throws IOException {
        Path twee = Files.writeString(folder.resolve("keys.twee"), """
                :: Start
                [[Lose the key]] [[Win]]
                :: Lose the key
                Gone.
                :: Win
                Found.
                :: Attic
                Dust.
                More dust.
                """);

        assertThat(cli.run("story", "check", twee).out())
                .contains("passage \"Attic\"", "pieces of text here", "Lose the key")
                .containsIgnoringCase("win: Win")
                .doesNotContain("to line", ": the key");
    }

    @Test
    void theLibraryListsATwineStoryButNotAnotherPageAndKeepsTheInksName() throws IOException {
        Path stories = Files.createDirectories(cli.library().resolve("stories"));
        Files.copy(page, stories.resolve("cave.html"));
        Files.writeString(stories.resolve("cave.ink"), "# title: Mine\nHello.");
        Files.writeString(stories.resolve("export.html"), "<p>Hello.</p>");

        assertThat(cli.run("story", "list").out())
                .containsPattern("cave +Mine")
                .containsPattern("cave-2 +Cave & Co")
                .doesNotContain("export");
    }
}
