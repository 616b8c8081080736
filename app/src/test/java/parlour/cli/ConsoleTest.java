package parlour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ConsoleTest {
    private static final Terminals SCREEN = new Terminals(false, true, true);

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void pipedOutputHasNoColourWrappingOrProgress() {
        String sentence = "word ".repeat(40);
        try (Console console = console("", Map.of(), Terminals.NONE)) {
            console.progress("working");
            console.say(Style.BOLD.on(sentence));
        }
        assertThat(out.toString(UTF_8)).isEqualTo(sentence + "\n");
        assertThat(err.size()).isZero();
    }

    @Test
    void onlyOurOwnEscapesReachATerminal() {
        console("", Map.of(), SCREEN).say(Style.BOLD.on("a\033[2J"));
        assertThat(out.toString(UTF_8)).isEqualTo("\033[1ma␛[2J\033[0m\n");
    }

    @Test
    void noColorIsHonoured() {
        console("", Map.of("NO_COLOR", "1"), SCREEN).say(Style.BOLD.on("a"));
        assertThat(out.toString(UTF_8)).isEqualTo("a\n");
    }

    @Test
    void answersMayComeFromAWindowsFile() {
        Console console = console("\uFEFFé\r\nlast", Map.of(), Terminals.NONE);
        assertThat(console.askAside("? ")).contains("é");
        assertThat(console.askAside("? ")).contains("last");
        assertThat(console.askAside("? ")).isEmpty();
        assertThat(out.size()).isZero();
    }

    @Test
    void linesBreakBetweenWords() {
        assertThat(Wrapping.wrap("1. one two three four", 10, 3)).isEqualTo("1. one two\n   three\n   four");
    }

    @Test
    void wrappingCountsColumnsRatherThanCharacters() {
        assertThat(Wrapping.wrap("日本語の文章", 8, 0)).isEqualTo("日本語の\n文章");
        assertThat(Wrapping.wrap("\033[1mone\033[0m two", 7, 0)).doesNotContain("\n");
    }

    private Console console(String input, Map<String, String> environment, Terminals terminals) {
        return new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, environment, terminals);
    }
}
