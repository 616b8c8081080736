package parlour.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            9|10|100|                 → >9          → 10|100
            9|10|100|                 → =10.0       → 10
            8,79|10|7,5               → >=8.5       → 8,79|10
            1,234|999|12.5            → >1000       → 1,234
            1.234|999|12,5            → >1000       → 1.234
            £1,299.50|$5|4,99 €       → <5          → 4,99 €
            1-2|2-4|3+|1              → =3          → 2-4|3+
            2 — 6|1 — 2|2 à 4         → =3          → 2 — 6|2 à 4
            ab 6|ab 12|8 Jahre        → <=8         → ab 6|8 Jahre
            45 min|1h 30m|2 hours     → <=90        → 45 min|1h 30m
            True|False||yes           → =yes        → True|yes
            ✓||sí                     → =yes        → ✓|sí
            True|False|0              → =no         → False|0
            1|0|1                     → =true       → 1|1
            windows;linux|windows|Linux → =linux    → windows;linux|Linux
            Steam|GOG|                → !=steam     → GOG
            Wii U|Wii|DS              → ~wii        → Wii U|Wii
            2015-10-21|2016-01-01     → =2015       → 2015-10-21
            Oct 16, 2023|2 Feb, 2019  → <2020-01-01 → 2 Feb, 2019
            21/10/2015|01/02/2015     → =2015-02    → 01/02/2015
            10/21/2015|01/02/2015     → =2015-01    → 01/02/2015
            """)
    void cellsAreComparedByWhatTheyMean(String cells, String condition, String found) {
        Catalog catalog = column(cells);
        Query query = new Query(List.of(), "", List.of(Condition.parse("value" + condition)));
        assertThat(cells(catalog, catalog.find(query).numbers())).isEqualTo(found);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', textBlock = """
            10||9|100               → value      → 9|10|100|
            10||9|100               → value:desc → 100|10|9|
            10||9|Free|100          → -value     → 100|10|9|Free|
            Zed|Éa|apple            → value      → apple|Éa|Zed
            Oct 1, 2023|Feb 2, 2024|Dec 3, 2019 → value → Dec 3, 2019|Oct 1, 2023|Feb 2, 2024
            """)
    void sortingPutsEmptyCellsLastEitherWay(String cells, String sort, String sorted) {
        Catalog catalog = column(cells);
        assertThat(cells(catalog, new SearchResult(catalog, Query.EVERYTHING, "", sort).first(10)))
                .isEqualTo(sorted);
    }

    @Test
    void aColumnMayBeNamedByOneOfItsWordsAndTwoColumnsMayMakeARange() {
        Catalog catalog = Catalog.of(List.of(
                new Game(
                        "A", List.of(), Map.of("Min Players", "1", "Max Players", "2", "Min Age", "6", "Average", "1")),
                new Game(
                        "B",
                        List.of(),
                        Map.of("Min Players", "2", "Max Players", "5", "Min Age", "12", "Average", "1"))));
        assertThat(where(catalog, "players=4")).containsExactly(1);
        assertThat(where(catalog, "age<10")).containsExactly(0);
        assertThatThrownBy(() -> where(catalog, "min=1")).hasMessageContaining("Say which");
        assertThatThrownBy(() -> where(catalog, "averag=1")).hasMessageContaining("Did you mean \"Average\"?");
        assertThatThrownBy(() -> where(catalog, "age<young")).hasMessageContaining("holds numbers");
    }

    private static int[] where(Catalog catalog, String condition) {
        return catalog.find(new Query(List.of(), "", List.of(Condition.parse(condition))))
                .numbers();
    }

    private static Catalog column(String cells) {
        return Catalog.of(Arrays.stream(cells.split("\\|", -1))
                .map(cell -> new Game("Game", List.of(), Map.of("Value", cell)))
                .toList());
    }

    private static String cells(Catalog catalog, int[] games) {
        return Arrays.stream(games).mapToObj(catalog.columns().get(0)::text).collect(Collectors.joining("|"));
    }
}
