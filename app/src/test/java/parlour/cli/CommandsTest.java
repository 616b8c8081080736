package parlour.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Cli;

class CommandsTest {
    private static final Pattern SUBCOMMAND = Pattern.compile("(?m)^  ([a-z]+)  +[A-Z]");

    @TempDir
    Path home;

    @Test
    void everyCommandHasHelpWithAnExampleOfItself() {
        assertThat(checkHelp("")).isGreaterThanOrEqualTo(6);
    }

    @Test
    void pipedAndAloneItPrintsTheUsage() {
        var result = new Cli(home).run();
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("Usage: parlour", "games", "story", "fill", "serve");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "stroy",
                "fill",
                "serve --port 70000",
                "serve --port x",
                "serve --rate-limit -1",
                "serve --lan --host ::1",
                "serve --public-url example.org"
            })
    void aMistakeInUsageExitsWithTwo(String command) {
        var result = new Cli(home).run((Object[]) command.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("--help").doesNotContain("Exception");
    }

    @Test
    void aMisspeltCommandGetsAHint() {
        assertThat(new Cli(home).run("stroy").err()).contains("Did you mean story?");
    }

    /** Returns how many commands it checked. */
    private int checkHelp(String command) {
        var help = new Cli(home).run((Object[]) (command + "--help").split(" "));
        assertThat(help.status()).isZero();
        assertThat(help.out())
                .containsSubsequence("Usage: parlour " + command, "Example", "parlour " + command.strip());
        int list = help.out().indexOf("\nCommands:");
        return 1
                + SUBCOMMAND
                        .matcher(list < 0 ? "" : help.out().substring(list))
                        .results()
                        .mapToInt(found -> checkHelp(command + found.group(1) + " "))
                        .sum();
    }
}
