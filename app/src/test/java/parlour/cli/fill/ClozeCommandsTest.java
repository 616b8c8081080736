package parlour.cli.fill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Cli;

class ClozeCommandsTest {
    private static final String TEXT =
            "La nutria\n\nUna nutria joven vivía junto a un río con sus hermanos y los peces.\n";

    @TempDir
    Path folder;

    @Test
    void aMadeClozeKeepsItsLanguageAndMarksItselfInTheTerminal() throws IOException {
        String source = new Cli(folder)
                .typing(TEXT)
                .run("fill", "make", "-", "--words", "río,joven", "--word-bank")
                .out();
        Path file = Files.writeString(folder.resolve("nutria.txt"), source);

        assertThat(source).contains("language: es\n", "cloze: word bank\n", "un {word=río} con");
        assertThat(new Cli(folder)
                        .typing("Joven \nrio\n")
                        .run("fill", "play", file.toString())
                        .out())
                .contains(
                        "nutria (1)_____ vivía", "Word bank: joven, río", "Gap 2 was \"río\".", "You got 1 out of 2.");
    }

    @Test
    void anExportCarriesItsTemplatesAndTheUsersWordsForThem() throws IOException {
        Path words = Files.createDirectories(folder.resolve("library/words"));
        Files.writeString(words.resolve("dinosaur.txt"), "zuniceratops");
        Files.writeString(words.resolve("pupil.txt"), "Wilhelmina");

        assertThat(new Cli(folder)
                        .typing("My {dinosaur}.")
                        .run(
                                "fill",
                                "export",
                                "-",
                                "--tag",
                                "beginners",
                                "--library",
                                folder.resolve("library").toString(),
                                "-o",
                                "-")
                        .out())
                .contains("My {dinosaur}.", "My Lunch Box", "zuniceratops")
                .doesNotContain("Wilhelmina", "The Pizza Order");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            print homework --cloze           | not the words that go in them
            print - --every 1                | at least 2
            print - --every 3 --words a      | in one way
            print - --words week1.txt        | no such file
            print - --words zebra            | does not have these words: zebra
            export homework -o homework.pdf  | must end in .html
            """)
    void aRefusalSaysWhy(String arguments, String reason) {
        var result = new Cli(folder).typing(TEXT).run((Object[]) ("fill " + arguments).split(" "));

        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains(reason);
    }
}
