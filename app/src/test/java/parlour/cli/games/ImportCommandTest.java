package parlour.cli.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.games.read.ReadOptions;
import parlour.library.CatalogShelf;
import parlour.library.Library;
import parlour.testing.Cli;

class ImportCommandTest {
    private static final Path SIX = Path.of("src/test/resources/games/lists/commas.csv");

    @TempDir
    Path home;

    private Cli cli;

    @BeforeEach
    void start() {
        cli = new Cli(home);
    }

    @Test
    void anImportedListTakesThePlaceOfTheSampleAndKeepsItsColumns() {
        assertThat(cli.run("games", "import", SIX).out()).contains("Imported 6 games as \"commas\".");
        assertThat(cli.run("games", "find", "puzzle", "--where", "price<8").out())
                .isEqualTo("1 game matches:\nPapers, Please  Price: 7.19 · Puzzle, Point & Click\n");
    }

    @Test
    void importingAgainReplacesTheCopyUnlessTheNewListIsFaulty() throws IOException {
        cli.run("games", "import", write("ours.csv", "Name,Tags\nA,RPG\nB,RPG\n"));
        assertThat(cli.run("games", "import", write("ours.csv", "Name,Tags\nC,RPG\n\"D"))
                        .status())
                .isEqualTo(1);
        assertThat(cli.run("games", "find", "--count").out()).isEqualTo("2\n");
        assertThat(cli.run("games", "import", write("ours.csv", "Name,Tags\nC,RPG\n"))
                        .out())
                .contains("in place of the earlier copy");
        assertThat(cli.run("games", "find", "--count").out()).isEqualTo("1\n");
    }

    @Test
    void theCommandThatAReplacementNamesBringsTheEarlierListBackWhole() throws IOException {
        cli.run("games", "import", write("ours.csv", "Name,Tags,From\nA,RPG,8\nB,,12\n"), "--means", "age=From");
        Path copy = cli.library().resolve("catalogs/ours.jsonl");
        String before = Files.readString(copy);
        Path wrong = write("ours.csv", "Name,Tags\nC,RPG\n");

        for (int slip = 0; slip < 6; slip++) {
            assertThat(cli.run("games", "import", wrong).status()).isZero();
        }
        Path earlier = cli.library().resolve("catalogs/replaced/ours.1.jsonl");

        assertThat(cli.run("games", "import", wrong).err()).contains("import \"" + earlier + "\" --as ours");
        assertThat(cli.run("games", "find", "--count").out()).isEqualTo("1\n");
        assertThat(cli.run("games", "import", earlier, "--as", "ours").status()).isZero();
        assertThat(copy).hasContent(before);
    }

    @Test
    void theLastFiveCopiesOfAListAreKeptUntilItIsDeleted() throws IOException {
        for (int version = 1; version <= 12; version++) {
            cli.run("games", "import", write("ours.csv", "Name,Tags\nGame " + version + ",RPG\n"));
        }
        Path replaced = cli.library().resolve("catalogs/replaced");
        assertThat(replaced.toFile().list()).hasSize(5).contains("ours.7.jsonl");
        assertThat(replaced.resolve("ours.11.jsonl")).content().contains("Game 11");

        CatalogShelf shelf = new CatalogShelf(new Library(cli.library()));
        shelf.delete(shelf.get("ours"));

        assertThat(replaced).isEmptyDirectory();
    }

    @Test
    void aGameInTwoCataloguesShowsOnceWithBothSources() throws IOException {
        cli.run("games", "import", SIX);
        cli.run("games", "import", write("shelf.csv", "Title,Genre\nPOKEMON SNAP™,Rail Shooter\n"));
        assertThat(cli.run("games", "find", "--name", "snap", "--format", "json")
                        .out()
                        .replaceAll("\\s", ""))
                .contains(
                        "\"count\":1",
                        "\"tags\":[\"Photography\",\"RailShooter\"]",
                        "\"sources\":[\"commas\",\"shelf\"]");
    }

    @Test
    void borrowedTagsAreKeptAndTheUnmatchedGamesListed() throws IOException {
        Path playnite = write(
                "playnite.csv",
                "#TYPE Game\n\"Name\",\"Source\",\"IsInstalled\"\n\"Portal 2\",\"Steam\",\"True\"\n\"Homebrew\",,\"False\"\n");
        assertThat(cli.run("games", "import", playnite, "--tags-from", SIX).out())
                .contains("for 1 game:\n  Homebrew");
        assertThat(cli.run("games", "find", "coop", "--where", "installed=yes").out())
                .contains("Portal 2");
        assertThat(cli.run("games", "find", "--count").out()).isEqualTo("2\n");
    }

    @Test
    void aFileThatTheUserPutInTheLibraryIsSearchedAndNeverReplaced() throws IOException {
        Files.createDirectories(cli.library().resolve("catalogs"));
        Path own = Files.copy(SIX, cli.library().resolve("catalogs/commas.csv"));
        assertThat(cli.run("games", "import", own).err()).contains("your own file");
        assertThat(own).hasSameTextualContentAs(SIX);
        assertThat(cli.run("games", "find", "--count").out()).isEqualTo("6\n");
    }

    @Test
    void aLibraryFromVersionOneStillOpens() {
        Path library = Path.of("src/test/resources/released/1.0/library");
        assertThat(cli.run("games", "find", "together", "--where", "year=2016", "--library", library)
                        .out())
                .isEqualTo("1 game matches:\nStardew Valley  Year: 2016 · Farming Sim, Together, RPG\n");
    }

    @Test
    void aListWithoutTagsKeepsItsEmptyColumnsAndTheMeaningsThatItWasGiven() throws IOException {
        Path list = write("ours.csv", "Game,Seats,Takes,Empty\nHarbour,2-5,0.75,\nPicnic,3-8,2,\nDuel,2,,\n");
        assertThat(cli.run("games", "import", list, "--means", "players=seats", "--means", "minutes=Takes:hours")
                        .err())
                .contains("Players: Seats. Minutes: Takes (hours).");
        assertThat(cli.run("games", "find", "--players", 2, "--minutes", 45, "--format", "json")
                        .out()
                        .replaceAll("\\s", ""))
                .contains("\"count\":1,\"unknown\":1", "Harbour");
        assertThat(cli.run("games", "find", "45", "min", "--unknown").out()).startsWith("1 game might fit:\nDuel");
        assertThat(cli.run("games", "find", "--where", "empty=a").err()).contains("3 games might fit");
        assertThat(cli.run("games", "import", list, "--means", "age=Youngest").err())
                .contains("no column called \"Youngest\"");
    }

    @Test
    void aLibraryFromVersionTwoStillOpens() {
        Path library = Path.of("src/test/resources/released/1.1/games-library");
        assertThat(cli.run("games", "find", "--minutes", 45, "--library", library)
                        .out())
                .isEqualTo("1 game matches:\nHarbour  Players: 2-5 · Minutes: 45 · Trading\n");
        CatalogShelf shelf = new CatalogShelf(new Library(library));
        assertThat(shelf.hiddenColumns(
                        "shelf",
                        shelf.indexed(shelf.get("shelf"), ReadOptions.DEFAULT).orElseThrow()))
                .containsExactlyInAnyOrder("Takes", "Empty");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(home.resolve(name), text);
    }
}
