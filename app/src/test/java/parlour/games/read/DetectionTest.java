package parlour.games.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.games.read.Lists.games;
import static parlour.games.read.Lists.read;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DetectionTest {
    private static final String COLLECTION = "Game Name,Platform,Game,Genre\nMyst,PC,B,Puzzle\n,DS,A,Racing\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "steamspy_tags",
                "PlayMode",
                "Genre 2",
                "Mode de jeu",
                "Géneros",
                "Schlagwörter",
                "Spielgenre",
                "boardgamemechanic",
                "game_details",
                "Shelves",
                "Categorie",
                "Gatunki",
                "Жанр",
                "genres.0.name",
                "Tags (comma separated)"
            })
    void theseColumnsHoldTags(String column) {
        assertThat(ColumnWords.holdsTags(column)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Platforms",
                "GenreIds",
                "ThemeVideoPath",
                "Age category",
                "tags_count",
                "Tagline",
                "ScummVMGameType",
                "Stage"
            })
    void theseColumnsDoNot(String column) {
        assertThat(ColumnWords.holdsTags(column)).isFalse();
    }

    @Test
    void aHeadingOfSeveralWordsMayStillBeTheName() {
        assertThat(games(read("Nom de l'éditeur;Nom du jeu vidéo;Genre\nCyan;Myst;Puzzle\n")))
                .containsExactly("Myst: Puzzle");
    }

    @Test
    void whatPastingLeavesBehindMakesNoDifference() {
        String pasted =
                "```\n| Name | Tags |\n|---|---|\n| \u001B[1mPoke\u0301mon\u001B[0m | RPG\u00A0/\u00A0Cute |\n| A\0B | RPG. |\n```";
        assertThat(games(read(pasted))).containsExactly("Pokémon: RPG | Cute", "A B: RPG");
    }

    @Test
    void aPlainListThatIsProbablyOnlyTitlesGetsAWarning() {
        String titles = String.join(
                "\n", IntStream.range(0, 10).mapToObj(n -> "Super Game" + n).toList());
        assertThat(read(titles).report().notes()).anyMatch(note -> note.contains("titles of several words"));
    }

    @Test
    void quotationMarksTypedByHandAreForgiven() {
        assertThat(games(read("Name,Genre\n\"Weird\" Al,RPG\n5\" Disk,RPG\n")))
                .containsExactly("Weird Al: RPG", "5\" Disk: RPG");
        assertThat(games(read("Name, Genre\nA, \"RPG, Puzzle\"\n"))).containsExactly("A: RPG | Puzzle");
    }

    @Test
    void aGameCalledGameIsNotAHeader() {
        assertThat(games(read("Cat\tAction\nTag\tAction\nGame\tIndie\n")))
                .containsExactly("Cat: Action", "Tag: Action", "Game: Indie");
    }

    @Test
    void aColumnHasOneSeparator() {
        assertThat(games(read("Name;Mechanics\nA;Dice, Solo / Solitaire Game\nB;Dice, Trading\n")))
                .containsExactly("A: Dice | Solo / Solitaire Game", "B: Dice | Trading");
        assertThat(games(read("Name;Genre\nA;Race, Driving\nB;Sports / Golf\nC;Race, Driving / Sports\n")))
                .containsExactly("A: Race, Driving", "B: Sports | Golf", "C: Race, Driving | Sports");
    }

    @Test
    void commasInBracketsAndNumbersSeparateNothing() {
        assertThat(games(read("Name;Tags\nA;4X (explore, expand), Warhammer 40,000, RPG\n")))
                .containsExactly("A: 4X (explore, expand) | Warhammer 40,000 | RPG");
    }

    @Test
    void aStraySeparatorBetweenKnownTagsStillSeparates() {
        assertThat(games(read("Name\tTags\nA\tRPG; Indie\nB\tIndie; Puzzle\nC\tRPG, Puzzle\n")))
                .contains("C: RPG | Puzzle");
    }

    @Test
    void aSeparatorOrAColumnMayFirstAppearFarDownTheFile() {
        assertThat(games(read("Name,Tags\n" + "A,RPG\n".repeat(5000) + "B,Indie|Puzzle\n")))
                .endsWith("B: Indie | Puzzle");
        assertThat(games(read("{\"name\": \"A\"}\n".repeat(5000) + "{\"name\": \"B\", \"genres\": [\"RPG\"]}")))
                .endsWith("B: RPG");
    }

    @Test
    void aNamelessRowNeverTakesItsNameFromAVaguerColumn() {
        CatalogReader.Reading reading = read(COLLECTION);
        assertThat(games(reading)).containsExactly("Myst: Puzzle");
        assertThat(reading.report().lines())
                .containsExactly(
                        "Read 1 game from list (CSV).",
                        "Names are in Game Name. Tags are in Genre (one each).",
                        "Skipped 1 record with no name: line 3.");
    }

    @Test
    void platformsAreTagsOnlyWhenAskedFor() {
        assertThat(games(readWith(COLLECTION, "", "platform"))).containsExactly("Myst: PC");
        assertThat(games(readWith(COLLECTION, "", "+platform"))).containsExactly("Myst: PC | Puzzle");
    }

    @Test
    void aVagueColumnHoldsTagsOnlyWhenThereIsNothingBetter() {
        assertThat(games(read("Name,Type\nA,Cards\nB,Dice\n"))).containsExactly("A: Cards", "B: Dice");
        assertThat(games(read("Name,Type,Genre\nA,game,RPG\nB,dlc,RPG\n"))).containsExactly("A: RPG", "B: RPG");
    }

    @Test
    void unknownHeadingsAreListedWithTheFlagToUse() {
        String list = "Ding;Sorte\nMyst;Puzzle\n";
        assertThatThrownBy(() -> read(list)).hasMessageContainingAll("Ding, Sorte", "--name-column");
        assertThatThrownBy(() -> readWith(list, "Ding", "Sorten")).hasMessageContaining("Did you mean \"Sorte\"?");
        assertThatThrownBy(() -> readWith(list, "Dings", "Sorte")).hasMessageContaining("Did you mean \"Ding\"?");
        assertThat(games(readWith(list, "ding", "sorte"))).containsExactly("Myst: Puzzle");
    }

    @Test
    void aFileWithoutTagsIsToldWhereToGetThem() {
        assertThatThrownBy(() -> read("#TYPE Game\n\"Name\",\"Source\"\n\"Myst\",\"Steam\"\n"))
                .hasMessageContainingAll(
                        "Name, Source",
                        "--tag-columns",
                        "--tags-from",
                        "Steam",
                        "Playnite",
                        "GOG Galaxy",
                        "BoardGameGeek");
    }

    @Test
    void aRowThatDoesNotLineUpIsNamedAndNeverReadShifted() {
        CatalogReader.Reading reading = read("""
                Name,Year,Genre,Notes
                Myst,1993,Puzzle,
                Papers, Please,2013,Puzzle,
                "Two
                lines",2000,RPG,good
                Fez,Puzzle,lovely
                Pong,1972,Arcade,old
                """);
        assertThat(games(reading)).containsExactly("Myst: Puzzle", "Two lines: RPG", "Pong: Arcade");
        assertThat(reading.report().notes())
                .containsExactly("Skipped 2 rows not lined up with the header's 4 columns: lines 3, 6.");
    }

    @Test
    void emptyCellsAddedOrDroppedAtTheEndDoNoHarm() {
        assertThat(games(read("Name,Genre,Year\nA,RPG,1999\nB,Puzzle\nC,2001\n")))
                .containsExactly("A: RPG", "B: Puzzle");
        assertThat(games(read("Name,Genre\nA,RPG,\nB,Puzzle,\n"))).containsExactly("A: RPG", "B: Puzzle");
    }

    @Test
    void theLostCommaIsRepairedWithANoticeEvenAfterPandasHasSavedIt() {
        String header = "AppID,Name,DiscountDLC count,Publishers,Genres";
        for (String list : List.of(
                header + "\n620,Portal,0,1,Valve,Puzzle\n",
                header + ",\n620,Portal,0,1,Valve,Puzzle\n",
                header + "\nPortal,0,1,Valve,Puzzle\n",
                "," + header + "\n620,Portal,0,1,Valve,Puzzle\n")) {
            CatalogReader.Reading reading = read(list);
            assertThat(games(reading)).as(list).containsExactly("Portal: Puzzle");
            assertThat(reading.report().notes()).anyMatch(note -> note.startsWith("Repaired the header"));
        }
    }

    private static CatalogReader.Reading readWith(String text, String name, String tags) {
        return CatalogReader.read(
                Source.of("list", text.getBytes(UTF_8)), ReadOptions.DEFAULT.withColumns(name, List.of(tags)));
    }
}
