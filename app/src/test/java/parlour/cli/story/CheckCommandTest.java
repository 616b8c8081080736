package parlour.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Cli;

class CheckCommandTest {
    private static final String UNLUCKY = """
            * [Share the cake]
            ~ temp guests = RANDOM(0, 3)
            Each gets {12 / guests}. # ending: win Fair Shares
            -> END
            """;

    @TempDir
    Path folder;

    private String write(String text) throws IOException {
        return Files.writeString(folder.resolve("cake.ink"), text).toString();
    }

    private Cli.Result run(Object... arguments) {
        return new Cli(folder).run(arguments);
    }

    @Test
    void theCompilersWarningsAreShownToo() throws IOException {
        Cli.Result result = run("story", "check", write("Visit http://cake.example today.\n-> END"));

        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("Warning at cake.ink:1:", "the rest of this address is lost");
    }

    @Test
    void aProblemIsToldWithItsLineItsChoicesAndAPathThatReplays() throws IOException {
        String story = write(UNLUCKY);

        Cli.Result result = run("story", "check", story);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .containsSubsequence(
                        "Ending at cake.ink:4: YOU WIN: Fair Shares",
                        "--path 1,r1",
                        "Error at cake.ink:3: division by zero.",
                        "| Each gets {12 / guests}.",
                        "after \"Share the cake\", RANDOM(0, 3) gives 0",
                        "--path 1,r0",
                        "Complete: 1 ending, 1 problem.");
        assertThat(result.err()).contains("parlour story play", "--path 1,r0");
        Cli.Result replay = run("story", "play", story, "--path", "1,r0");
        assertThat(replay.out() + replay.err()).contains("division by zero");
    }

    @Test
    void jsonHasThePromisedShape() throws IOException {
        JsonNode report = new ObjectMapper()
                .readTree(run("story", "check", write(UNLUCKY), "--format", "json")
                        .out());

        assertThat(report).isEqualTo(new ObjectMapper().readTree("""
                {"complete": true, "states": 3, "lines": 2, "linesReached": 2,
                 "endings": [{"name": "Fair Shares", "kind": "win", "file": "cake.ink", "line": 4,
                              "choices": [1], "draws": [1], "path": "1,r1"}],
                 "problems": [{"kind": "runtime-error", "file": "cake.ink", "line": 3, "lastLine": 3,
                               "message": "division by zero. Check that the number is not 0 before dividing by it.",
                               "choices": [1], "draws": [0], "path": "1,r0"}],
                 "warnings": [], "remarks": []}
                """));
    }

    @Test
    void aStoryThatDoesNotCompileHasSyntaxProblems() throws IOException {
        String story = write("Hello.\n-> nowhere\n");

        Cli.Result json = run("story", "check", story, "--format", "json");

        assertThat(json.status()).isEqualTo(1);
        assertThat(json.out()).contains("\"complete\":false", "\"kind\":\"syntax\"", "\"line\":2");
        assertThat(run("story", "check", story).out())
                .contains("Mistake at cake.ink:2", "Not checked: there is 1 mistake");
    }

    @Test
    void aWarningAlonePasses() {
        Cli.Result result = new Cli(folder)
                .typing("Hello.\n-> END\n=== attic ===\nDust.\n-> END\n")
                .run("story", "check", "-");

        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("no player can see this line.", "Complete: 1 ending, 1 warning.");
    }

    @Test
    void aPartialVerdictWithNoProblemPasses() throws IOException {
        String story = write("VAR x = 2\n- (top)\n+ [On]\n~ x = (x * 7 + 1) % 100000007\n{x < 0: -> END}\n-> top\n");

        Cli.Result result = run("story", "check", story, "--time-limit", "0.2");

        assertThat(result.status()).isZero();
        assertThat(result.out()).contains("ran out of time", "Partial: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "NaN", "1e9", "soon"})
    void aTimeLimitMustMakeSense(String limit) {
        Cli.Result result = run("story", "check", "grannys-garden", "--time-limit", limit);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("--time-limit");
    }
}
