package parlour.cli.fill;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Cli;

class MakeCommandTest {
    private static final String TEXT = "The old dog slept.\r\nIt wasn’t in the garden.\r\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
    void offsetsPointIntoTheTextHoweverItWasSaved(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("text.txt"), TEXT, Charset.forName(encoding));
        JsonNode made = new ObjectMapper()
                .readTree(new Cli(folder)
                        .run("fill", "make", file.toString(), "--all", "--categories", "Nouns,noun", "--format", "json")
                        .out());
        assertThat(made.get("template").asText()).isEqualTo("The old {noun} slept.\r\nIt wasn’t in the {noun}.\r\n");
        assertThat(made.get("blanks"))
                .extracting(blank -> TEXT.substring(
                        blank.get("start").asInt(), blank.get("end").asInt()))
                .containsExactly("dog", "garden");
    }

    @Test
    void aSavedGameKeepsItsTitleAndAnswersAndPlays() {
        Path game = folder.resolve("game.txt");
        new Cli(folder)
                .typing("A Nap\n\nThe dog slept.\n")
                .run("fill", "make", "-", "--blanks", "1", "--categories", "verb-past", "-o", game.toString());
        assertThat(game).hasContent("title: A Nap\nanswers: in the blanks\n\nA Nap\n\nThe dog {verb-past=slept}.\n");
        assertThat(new Cli(folder)
                        .typing("sang\n")
                        .run("fill", "play", game.toString())
                        .out())
                .contains("The dog sang.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Le chat est sur la table avec son ami. | --seed=1             | 0 | does not look like English
            The dog slept.                         | --blanks=9           | 0 | sure of only 2 words
            The dog slept.                         | --categories=adverb  | 0 | no words to blank
            The dog slept.                         | --categories=adverd  | 2 | Did you mean "adverb"?
            The dog slept.                         | --blanks=0           | 2 | at least 1
            ' '                                    | --seed=1             | 1 | no text in standard input
            """)
    void troubleIsExplained(String text, String option, int status, String message) {
        Cli.Result result = new Cli(folder).typing(text).run("fill", "make", "-", option);
        assertThat(result.err()).contains(message);
        assertThat(result.status()).isEqualTo(status);
    }
}
