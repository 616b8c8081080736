package parlour.cli.fill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Cli;
import parlour.testing.Pdf;

class PrintCommandTest {
    @TempDir
    Path folder;

    @Test
    void aPlainTextBecomesAWorksheetWithAKeyInOneStep() throws IOException {
        print("A Nap\n\nThe dog slept.\n", "- --categories noun --answer-key");
        assertThat(pages())
                .hasSize(3)
                .last()
                .asString()
                .containsSubsequence("Answer key: A Nap", "dog", "noun", "slept.");
    }

    @Test
    void aTagMakesABookletWithNoStoryTwice() throws IOException {
        print("", "tech-support --tag computers --paper letter");
        assertThat(pages().get(0)).containsOnlyOnce("Hello, Tech Support").contains("The Computer Museum");
    }

    @Test
    void aFilledStoryHasTheWordsThatWereTyped() throws IOException {
        Path template = Files.writeString(folder.resolve("pet.txt"), "I have a/an {animal}.");
        new Cli(folder).typing("owl\n").run("fill", "print", template.toString(), "--filled", "-o", pdf().toString());
        assertThat(pages()).singleElement().asString().contains("I have an owl");
    }

    @Test
    void noFileIsReplacedUnasked() throws IOException {
        Files.writeString(pdf(), "mine");
        assertThat(print("", "homework").err()).contains("--force");
        assertThat(pdf()).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                     | --word-bank                    | 2 | Name a template
            ''                                     | homework --filled --answer-key | 2 | no word bank or answer key
            ''                                     | homewrok                       | 1 | Did you mean "homework"?
            ''                                     | --tag animls                   | 1 | Did you mean "animals"?
            Jones                                  | homework --filled              | 1 | not finished
            Le chat est sur la table avec son ami. | -                              | 1 | does not look like English
            ''                                     | -                              | 1 | has no blanks
            """)
    void troubleIsExplainedAndNothingIsWritten(String typed, String arguments, int status, String message) {
        Cli.Result result = print(typed, arguments);
        assertThat(result.err()).contains(message);
        assertThat(result.status()).isEqualTo(status);
        assertThat(pdf()).doesNotExist();
    }

    private Cli.Result print(String typed, String arguments) {
        String[] words = ("fill print " + arguments + " -o FILE").split(" ", -1);
        words[words.length - 1] = pdf().toString();
        return new Cli(folder).typing(typed).run((Object[]) words);
    }

    private Path pdf() {
        return folder.resolve("out.pdf");
    }

    private List<String> pages() throws IOException {
        return Pdf.read(Files.readAllBytes(pdf())).pages();
    }
}
