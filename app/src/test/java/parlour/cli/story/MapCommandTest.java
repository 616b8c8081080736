package parlour.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Cli;

class MapCommandTest {
    @TempDir
    Path folder;

    @Test
    void theFilesNameChoosesTheFormat() {
        Path svg = folder.resolve("garden.svg");
        Path mermaid = folder.resolve("garden.MMD");
        assertThat(map("grannys-garden", "-o", svg).status()).isZero();
        assertThat(map("grannys-garden", "-o", mermaid).status()).isZero();
        assertThat(svg).content().startsWith("<svg xmlns=").contains("Take the honey");
        assertThat(mermaid).content().startsWith("flowchart TD").contains("Take the honey");
    }

    @Test
    void withNoFileTheMapGoesDownThePipe() {
        assertThat(map("grannys-garden").out()).startsWith("<svg").endsWith("</svg>\n");
        assertThat(map("grannys-garden", "--format", "mermaid", "--detail", "knots")
                        .out())
                .startsWith("flowchart TD");
    }

    @Test
    void aKindOfFileThatCannotBeDrawnIsRefused() {
        Cli.Result result = map("grannys-garden", "-o", folder.resolve("garden.png"));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(".svg", ".mmd");
        assertThat(folder.resolve("garden.png")).doesNotExist();
    }

    @Test
    void aFileIsReplacedOnlyByForce() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.svg"), "mine");
        assertThat(map("grannys-garden", "-o", file).status()).isEqualTo(1);
        assertThat(file).hasContent("mine");
        assertThat(map("grannys-garden", "-o", file, "--force").status()).isZero();
        assertThat(file).content().startsWith("<svg");
    }

    @Test
    void aStoryWithAProblemIsDrawnAndPointsToTheCheck() {
        Cli.Result result = new Cli(folder).typing("-> cave\n== cave\nDark.\n").run("story", "map", "-");
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("Dead end");
        assertThat(result.err()).contains("1 problem", "parlour story check");
    }

    @Test
    void anUntitledStoryIsHeadedByItsFolderAndTheSuggestedCommandCanBePasted() throws IOException {
        Path story = Files.createDirectory(folder.resolve("dark cave"));
        Files.writeString(story.resolve("main.ink"), "-> cave\n== cave\nDark.\n");

        Cli.Result result = map(story);

        assertThat(result.out()).contains(">Dark Cave<");
        assertThat(result.err()).contains("parlour story check \"" + story + "\"");
    }

    @Test
    void aStoryThatDoesNotCompileGetsItsMistakes() {
        Cli.Result result = new Cli(folder).typing("-> nowhere\n").run("story", "map", "-");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(":1:", "nowhere");
    }

    private Cli.Result map(Object... arguments) {
        return new Cli(folder)
                .run(Stream.concat(Stream.of("story", "map"), Stream.of(arguments))
                        .toArray());
    }
}
