package parlour.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Cli;

class CompileAndSimulateTest {
    private static final String FORK = """
            * [Win] Hooray. # ending: win Home
              -> END
            * [Gamble] {1 / RANDOM(0, 1)}
              -> END
            * [Wander] -> wood
            * [Spin] -> spin
            === wood
            + [On] -> wood
            === spin
            -> spin
            """;

    @TempDir
    Path folder;

    @Test
    void compiledJsonPlaysLikeItsSource() {
        String json = folder.resolve("fork.json").toString();

        assertThat(new Cli(folder)
                        .typing(FORK)
                        .run("story", "compile", "-", "-o", json)
                        .status())
                .isZero();
        assertThat(new Cli(folder).typing("1\n").run("story", "play", json).out())
                .contains("Hooray.", "YOU WIN: Home");
    }

    @Test
    void aStoryWithErrorsListsThemAllAndWritesNothing() {
        Path json = folder.resolve("bad.json");
        Cli.Result result =
                new Cli(folder).typing("{gold}\n-> cave").run("story", "compile", "-", "-o", json.toString());

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err())
                .contains(":1: there is no variable called \"gold\"", ":2: there is no knot called \"cave\"");
        assertThat(json).doesNotExist();
    }

    @Test
    void anExternalWithNoFallbackCompilesForAGameButDoesNotPlay() {
        String story = "EXTERNAL roll()\n{roll()}";
        Cli.Result compiled = new Cli(folder).typing(story).run("story", "compile", "-");
        Cli.Result simulated = new Cli(folder).typing(story).run("story", "simulate", "-");

        assertThat(compiled.out()).contains("\"x()\":\"roll\"");
        assertThat(compiled.err()).contains("Warning", "\"roll\" is an EXTERNAL");
        assertThat(simulated.status()).isEqualTo(1);
        assertThat(simulated.err()).contains("\"roll\" is an EXTERNAL");
    }

    @Test
    void everyGameIsCountedAsOftenAsItIsLikely() throws IOException {
        JsonNode tally = new ObjectMapper()
                .readTree(simulate("--runs", "8000", "--seed", "1", "--max-choices", "20", "--format", "json")
                        .out());
        JsonNode endings = tally.get("endings");

        assertThat(endings.findValuesAsText("name")).containsExactly("Home", "");
        assertThat(endings.findValuesAsText("line")).containsExactly("2", "4");
        assertThat(endings.get(0).get("runs").asInt()).isBetween(1850, 2150);
        assertThat(endings.get(1).get("runs").asInt()).isBetween(880, 1120);
        assertThat(tally.get("unfinished").asInt()).isBetween(1850, 2150);
        assertThat(tally.get("failures").findValuesAsText("line")).containsExactly("10", "3");
        assertThat(endings.findValues("runs").stream().mapToInt(JsonNode::asInt).sum()
                        + tally.get("failed").asInt()
                        + tally.get("unfinished").asInt())
                .isEqualTo(8000);
    }

    @Test
    void theSeedDecidesTheGames() {
        String first = simulate("--runs", "100", "--seed", "1").out();

        assertThat(first)
                .contains("YOU WIN: Home", "division by zero", "Still going after 1,000 choices")
                .isEqualTo(simulate("--runs", "100", "--seed", "1").out());
        assertThat(simulate("--runs", "100", "--seed", "2")
                        .out()
                        .lines()
                        .skip(1)
                        .toList())
                .isNotEqualTo(first.lines().skip(1).toList());
    }

    @Test
    void noGamesIsAUsageError() {
        assertThat(simulate("--runs", "0").status()).isEqualTo(2);
    }

    private Cli.Result simulate(String... options) {
        return new Cli(folder)
                .typing(FORK)
                .run(Stream.concat(Stream.of("story", "simulate", "-"), Stream.of(options))
                        .toArray());
    }
}
