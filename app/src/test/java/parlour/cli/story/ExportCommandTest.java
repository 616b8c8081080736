package parlour.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Cli;

class ExportCommandTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(folder);
    }

    @Test
    void aZipHoldsThePageAsItchTakesIt() throws IOException {
        Path page = folder.resolve("a.HTML");
        Path zip = folder.resolve("a.zip");
        cli.run("story", "export", "gull-rock", "-o", page);
        cli.run("story", "export", "gull-rock", "-o", zip);

        try (ZipFile opened = new ZipFile(zip.toFile())) {
            assertThat(opened.getInputStream(opened.getEntry("index.html"))).hasBinaryContent(Files.readAllBytes(page));
        }
        assertThat(Files.size(page)).isLessThan(1_500_000);
        assertThat(page).content().contains("The Light on Gull Rock").doesNotContain("also an example", "https: http:");
        assertThat(cli.run("story", "export", "gull-rock", "-o", page).err()).contains("already exists");
    }

    @Test
    void whatDoesNotTravelWithTheStoryIsNamed() throws IOException {
        Path story = Files.writeString(folder.resolve("tale.ink"), """
                A # IMAGE: https:\\/\\/example.org/a.png # AUDIO: https:\\/\\/example.org/b.mp3
                <img src="gone.png"> # IMAGE: here.svg # AUDIOLOOP: none
                -> END""");
        Files.writeString(folder.resolve("here.svg"), "<svg/>");

        Cli.Result result = cli.run("story", "export", story, "-o", folder.resolve("tale.html"));

        assertThat(result.status()).isZero();
        assertThat(result.err())
                .contains("a.png is not in the file", "b.mp3 will not play", "gone.png is not among")
                .doesNotContain("here.svg", "none");
    }

    @Test
    void nothingIsWrittenForABrokenStoryOrAnUnknownKindOfFile() throws IOException {
        Path story = Files.writeString(folder.resolve("bad.ink"), "Hi\n-> nowhere");
        Path page = folder.resolve("x.html");

        assertThat(cli.run("story", "export", story, "-o", page).err()).contains("bad.ink:2:");
        assertThat(cli.run("story", "export", "gull-rock", "-o", folder.resolve("x.json"))
                        .err())
                .contains("must end in .html", "story compile");
        assertThat(cli.run("story", "compile", "gull-rock", "-o", page).err())
                .contains("parlour story export gull-rock -o");
        assertThat(folder).isDirectoryNotContaining("glob:**/x.*");
    }
}
