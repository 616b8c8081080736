package parlour.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.games.read.CatalogReader;
import parlour.games.read.ReadOptions;
import parlour.games.read.Source;

class GameNightTest {
    private static final String COLLECTION = """
            objectname,objectid,rating,average,rank,minplayers,maxplayers,playingtime,bggbestplayers,bggrecagerange
            Harbour,1,0,8.1,40,2,5,45,"3,4",8+
            Picnic,2,0,6.5,900,3,8,20,"4,5,6",6+
            Duel,3,9,7.9,12,2,2,30,2,10+
            Prototype,4,0,0,0,2,0,0,,
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            Players      → Up to 6|2 or 4|2-4 (best 3)|3,4|two to four → players → 1-6|2, 4|2-4|3-4|2-4
            No. of players → solo|4+|1, 3-5|04-Feb|2024-06-02|?      → players → 1|4+|1, 3, 4, 5|2-4|2-6|
            Spieler      → 2 bis 4|ab 3|max. 5|2–6 Spieler          → players → 2-4|3+|1-5|2-6
            Players      → 2-4 (best 3)|2-6|3-8, best with 5        → best    → 3||5
            Max Players  → 4|1|0                                    → players → 1-4|1|
            Play time    → 10 min|2-3 hours|4+ hours|about 20 min|0 → minutes → 10|120-180|240+|20|
            Duration     → 1h 30m|0:45|30 min - 1 hr|half an hour|1½ hours → minutes → 90|45|30-60|30|90
            Length       → 1|1.5|2                                  → minutes → 60|90|120
            Time (min)   → 5|8|5                                    → minutes → 5|8|5
            Spieldauer   → ca. 45 Min.|1,5 Std.|30-60               → minutes → 45|90|30-60
            Playtime     → 7200|0|95311                             → hours-played → 2|0|26.48
            Playtime     → 12.5|0|3.1                               → hours-played → 12.5|0|3.1
            playtime_forever → 90|0|30                              → hours-played → 1.5|0|0.5
            Ages         → 8+|ab 6|10 and up|18 months|all ages     → age     → 8+|6+|10+|1.5+|0+
            Rating       → E - Everyone|T - Teen|PEGI 7             → age     → 0+|13+|7+
            Rating       → 4/5|★★★|0                                → rating  → 8|6|
            Score        → 85%|70%                                  → rating  → 8.5|7
            Price        → Free|$4.99|12,50 €                       → price   → 0|4.99|12.5
            price        → 999|0|1499                               → price   → 9.99|0|14.99
            """)
    void aColumnIsUnderstoodInParloursOwnUnit(String heading, String cells, String meaning, String facts) {
        Catalog catalog = Catalog.of(Arrays.stream(cells.split("\\|", -1))
                .map(cell -> new Game("Game", List.of(), Map.of(heading, cell)))
                .toList());
        Column fact = catalog.fact(Meaning.called(meaning).orElseThrow()).orElseThrow();
        assertThat(IntStream.range(0, catalog.size()).mapToObj(fact::text).collect(Collectors.joining("|")))
                .isEqualTo(facts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            5 players 45 min co-op             → 5 players, 45 minutes        → Co-op
            five of us, 45 minutes             → 5 players, 45 minutes        →
            for 3 in an hour, youngest is 6    → 3 players, 60 minutes, age 6 →
            1h30 8 year old                    → 90 minutes, age 8            →
            4 player local 1.5 hours           → 90 minutes                   → 4 Player Local
            """)
    void theSearchLineUnderstandsTheEvening(String line, String evening, String tag) {
        Catalog catalog = Catalog.of(List.of(new Game("A", List.of("Co-op", "4 Player Local"))));
        for (Query query :
                List.of(TypedQuery.parse(line, catalog), TypedQuery.parse(List.of(line.split(" ", -1)), catalog))) {
            assertThat(query.evening().inWords()).isEqualTo(evening);
            assertThat(query.tags()).isEqualTo(tag == null ? List.of() : List.of(tag));
        }
    }

    @Test
    void theBestForThatNumberComesFirstAndAGameThatDoesNotSayIsCountedApart() {
        Catalog collection = read(COLLECTION);
        assertThat(answer(collection, "5 players 45 min age 8")).isEqualTo("Picnic, Harbour ? Prototype");
        assertThat(answer(collection, "3 players")).isEqualTo("Harbour, Picnic ? Prototype");
        assertThat(answer(collection, "1 player")).isEqualTo(" ? ");
        assertThat(answer(collection, "", "rank<=100")).isEqualTo("Harbour, Duel ? Prototype");
        assertThat(answer(collection, "", "bggrecagerange>=10")).isEqualTo("Duel ? Prototype");
    }

    @Test
    void aRangeOfTimesIsSureOnlyIfItEndsInTime() {
        assertThat(answer(read("Name,Length\nA,20-40\nB,30-60\nC,60-90\n"), "45 min"))
                .isEqualTo("A ? B");
    }

    @Test
    void tagsSaySomethingAboutPlayers() {
        Catalog catalog =
                read("Name,Tags\nA,Single-player\nB,4 Player Local\nC,Single-player;Online Co-op\nD,Puzzle\n");
        assertThat(answer(catalog, "1 player")).isEqualTo("A, C ? B, D");
        assertThat(answer(catalog, "2 players")).isEqualTo("B, C ? D");
        assertThat(answer(catalog, "", "players=4")).isEqualTo("B ? C, D");
        assertThat(answer(catalog, "5 players")).isEqualTo(" ? C, D");
    }

    @Test
    void listsWithOtherNamesAndUnitsSearchAsOne() {
        Catalog all = joined(
                COLLECTION,
                "Game,Players,Play time,Lent\nTrek,2-4,2 hours,x\nHop,4,0.5 hours,\n",
                "Name,Playtime\nIdle,20\nGrind,90001\n");
        assertThat(answer(all, "", "Players=4")).isEqualTo("Harbour, Picnic, Trek, Hop ? Prototype, Idle, Grind");
        assertThat(answer(all, "", "play time<=30")).isEqualTo("Picnic, Duel, Hop ? Prototype, Idle, Grind");
        assertThat(answer(all, "", "hours played>10")).startsWith("Grind ? ");
        assertThat(answer(all, "", "lent=no")).startsWith("Hop ? Harbour");
    }

    @Test
    void twoGamesWithOneTitleStayApartAndOneGameWithTwoTitlesDoesNot() {
        Catalog all = joined(
                "appid,Name,Tags,Year\n10,Prey,Old,2006\n30,Chess,Board,\n",
                "Name,Tags,Year\nPrey,New,2017\nPrey,Portals,2006\n",
                "App ID,Name,Tags\n30,Schach,Brett\n");
        assertThat(IntStream.range(0, all.size()).mapToObj(game -> all.name(game) + all.tagsOf(game)))
                .containsExactly("Prey[Old, Portals]", "Chess[Board, Brett]", "Prey[New]");
    }

    @Test
    void moreLikeThisMeansTheGameThatWasPointedAt() {
        Catalog catalog = read("Name,Tags\nPrey,Old\nPrey,New\nDoom,Old\nControl,New\n");
        assertThat(names(
                        catalog,
                        new SearchResult(catalog, Query.EVERYTHING, Likeness.reference(catalog, 1), "").first(9)))
                .isEqualTo("Control");
        assertThat(Likeness.to("Prey", catalog).doubt().orElseThrow()).contains("\"Prey #2\" (New)");
    }

    @Test
    void picksTakeTurnsAmongTheTenClosestHoweverTheyAreSorted() {
        Catalog catalog = read("Name,Tags\nModel,A;B\n" + "Far,A\n".repeat(20) + "Near,A;B\n".repeat(10));
        SearchResult answer = new SearchResult(catalog, Query.EVERYTHING, "Model", "name");
        assertThat(IntStream.range(0, 10).map(turn -> answer.pick(new SplittableRandom(7), turn)[0]))
                .doesNotHaveDuplicates()
                .allMatch(game -> catalog.name(game).equals("Near"));
    }

    @Test
    void gamesSortAsOnAShelf() {
        Catalog catalog = read("Name,Players\nMud,3\nKart 12,2-8\nThe Apple,4\nKart 2,1\n");
        assertThat(sorted(catalog, "name")).isEqualTo("The Apple, Kart 2, Kart 12, Mud");
        assertThat(sorted(catalog, "-players")).isEqualTo("Kart 12, The Apple, Mud, Kart 2");
        Catalog owned = read("Name,Title\nZoe,Ant\nZoe,Bee\nAl,Cat\nAl,Dog\n");
        assertThat(sorted(owned, "Name")).isEqualTo("Cat, Dog, Ant, Bee");
        assertThat(sorted(owned, Sorting.byName(owned))).isEqualTo("Ant, Bee, Cat, Dog");
    }

    @Test
    void aSymbolInANameCounts() {
        Catalog catalog = read("Name,Tags\nQ++,A\nQuest,A\n");
        assertThat(catalog.find(new Query(List.of(), "q++", List.of())).numbers())
                .containsExactly(0);
    }

    private static String sorted(Catalog catalog, String sort) {
        return names(catalog, new SearchResult(catalog, Query.EVERYTHING, "", sort).first(9));
    }

    /** The sure matches, a question mark, and those that might fit. */
    private static String answer(Catalog catalog, String line, String... where) {
        Query typed = TypedQuery.parse(line, catalog);
        Query query = new Query(
                typed.terms(), "", Arrays.stream(where).map(Condition::parse).toList(), typed.evening());
        SearchResult answer = new SearchResult(catalog, query, "", "");
        return names(catalog, answer.first(9)) + " ? "
                + names(catalog, answer.unknown().first(9));
    }

    private static String names(Catalog catalog, int[] games) {
        return Arrays.stream(games).mapToObj(catalog::name).collect(Collectors.joining(", "));
    }

    private static Catalog joined(String... lists) {
        Map<String, Catalog> catalogs = new LinkedHashMap<>();
        Arrays.stream(lists).forEach(list -> catalogs.put("list " + catalogs.size(), read(list)));
        return Merger.merge(catalogs, Aliases.NONE);
    }

    private static Catalog read(String list) {
        return CatalogReader.read(Source.of("list", list.getBytes(UTF_8)), ReadOptions.DEFAULT.allowingNoTags())
                .catalog();
    }
}
