package parlour.cli.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Cli;

class FindCommandTest {
    private static final Path SIX = Path.of("src/test/resources/games/lists/commas.csv");

    @TempDir
    Path home;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(home);
    }

    @ParameterizedTest
    @CsvSource({
        "Action,19",
        "Adventure Arcade,4",
        "Casual Funny Horror,2",
        "Horror Indie Puzzle,0",
        "Boardgame,0",
        "Tetris,0"
    })
    void theSampleGivesTheCoursesCounts(String tags, int count) {
        Cli.Result result = cli.typing(tags + "\n").run("games", "find");
        assertThat(result.status()).isZero();
        assertThat(result.out()).contains(count == 0 ? "Sorry, no games match your criteria" : count + " games match:");
        assertThat(cli.run("games", "find", tags, "--count").out()).isEqualTo(count + "\n");
    }

    @Test
    void theSampleHas75GamesWithOneToFiveOfTwelveTags() throws IOException {
        JsonNode tags = json("games", "tags", "--format", "json");
        assertThat(tags.get("games").asInt()).isEqualTo(75);
        assertThat(tags.get("tags")).hasSize(12);
        assertThat(json("games", "find", "--format", "json").get("games"))
                .hasSize(75)
                .allMatch(
                        game -> game.get("tags").size() >= 1 && game.get("tags").size() <= 5);
    }

    @Test
    void thePromptExplainsNoneOrMoreThanFourAndAsksAgain() {
        Cli.Result result = cli.typing(" ,\naction rpg indie puzzle funny\nARCADE, adventure arcade arcade arcade\n")
                .run("games", "find");
        assertThat(result.out())
                .containsSubsequence(
                        "Action, Adventure, Arcade", "at least one", "That is 5 tags", "4 games match", "Pitfall");
        assertThat(cli.run("games", "find").status()).isZero();
    }

    @Test
    void adviceGoesToStandardError() {
        Cli.Result result = cli.run("games", "find", "racing", "arcadee");
        assertThat(result.out()).isEqualTo("Sorry, no games match your criteria\n");
        assertThat(result.err()).contains("The nearest is \"Arcade\".", "Drop \"arcadee\" to find 5 games.");
        assertThat(cli.run("games", "find", "racing").err()).contains("Narrow by: Arcade (3)");
    }

    @Test
    void everyKindOfCriterionCombines() throws IOException {
        JsonNode found = json(
                "games",
                "find",
                "--catalog",
                SIX,
                "--any",
                "puzzle,rpg",
                "--not",
                "point & click",
                "--name",
                "A",
                "--where",
                "year>2000",
                "--sort",
                "-price",
                "--limit",
                "1",
                "--format",
                "json");
        assertThat(found.get("count").asInt()).isEqualTo(2);
        assertThat(found.get("games").toString())
                .isEqualTo(
                        "[{\"name\":\"Stardew Valley\",\"tags\":[\"Farming Sim\",\"Co-op\",\"RPG\"],\"columns\":{\"Year\":\"2016\",\"Price\":\"10.99\"}}]");
        assertThat(found.get("narrowBy").findValuesAsText("tag")).containsExactly("Puzzle", "Farming Sim", "RPG");
    }

    @Test
    void aRandomPickIsOneOfTheMatches() throws IOException {
        Set<String> picks = new HashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            JsonNode games = json(
                            "games", "find", "co-op", "--catalog", SIX, "--random", "--seed", seed, "--format", "json")
                    .get("games");
            assertThat(games).hasSize(1);
            picks.addAll(games.findValuesAsText("name"));
        }
        assertThat(picks).containsExactlyInAnyOrder("Portal 2", "Stardew Valley");
    }

    @Test
    void csvHoldsNothingThatASpreadsheetWouldRun() {
        Cli.Result result = cli.typing("Name,Tags,Score,Note\n=1+1,@tag|+more,-5,\"a;=cmd\"\n")
                .run("games", "find", "--catalog", "-", "--show", "score,note", "--format", "csv");
        assertThat(result.out()).isEqualTo("name,tags,Score,Note\r\n'=1+1,'@tag;' +more,-5,a;'=cmd\r\n");
    }

    @Test
    void generatingCopesWithSpacesAndFewTagsAndReplacesNothingUnasked() throws IOException {
        Path names = Files.writeString(home.resolve("names.txt"), "Papers, Please\n\n".repeat(40));
        Path tags = Files.writeString(home.resolve("tags.txt"), "Open World\nRPG\nrpg\n");
        Path list = home.resolve("list.txt");
        Object[] command = {"games", "generate", "--names", names, "--tags", tags, "--seed", 1, "-o", list};
        assertThat(cli.run(command).status()).isZero();
        List<String> lines = Files.readAllLines(list);
        assertThat(lines).hasSize(40);
        assertThat(Set.copyOf(lines))
                .containsExactlyInAnyOrder(
                        "Papers_Please RPG",
                        "Papers_Please Open_World",
                        "Papers_Please RPG Open_World",
                        "Papers_Please Open_World RPG");
        assertThat(cli.run(command).err()).contains("--force");
    }

    private JsonNode json(Object... command) throws IOException {
        return new ObjectMapper().readTree(cli.run(command).out());
    }
}
