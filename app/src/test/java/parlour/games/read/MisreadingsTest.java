package parlour.games.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.read.Lists.games;
import static parlour.games.read.Lists.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.games.Catalog;
import parlour.games.Game;

class MisreadingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            Name,Tags¶"Say \\"Cheese\\"",RPG¶"\\"Hi\\", Bob",RPG      → Say "Cheese": RPG¶"Hi", Bob: RPG
            Name,Folder,Tags¶A,"C:\\Games\\",RPG                  → A: RPG
            Name,Tags¶A,"[""Say \\""Hi\\"" now""]"                → A: Say "Hi" now
            Name,Tags¶A,"Quiz/Trivia⇥Indie"¶B,Quiz/Trivia         → A: Quiz/Trivia | Indie¶B: Quiz/Trivia
            <gameList><game><name>R&D & Co &amp; Son</name><genre>RPG</genre></game></gameList> → R&D & Co & Son: RPG
            Tom&nbsp;Cat RPG¶Tom&nbsp;Cat RPG¶Fez Open&nbsp;World → Tom Cat: RPG¶Tom Cat: RPG¶Fez: Open World
            Tetris Puzzle,Arcade¶Pong Arcade,Casual               → Tetris: Puzzle | Arcade¶Pong: Arcade | Casual
            """)
    void aListIsReadAsItWasMeant(String list, String meant) {
        assertThat(games(read(list.replace('¶', '\n').replace('⇥', '\t')))).containsExactly(meant.split("¶", -1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Age Rating,Developers,Features,Genres,Installed,Platforms,Tags",
                "Nazwa,Kategoria wiekowa,Producenci,Funkcje,Gatunki,Zainstalowana,Platformy,Tagi",
                "Qaa,Qbb,Qcc,Qdd,Qee,Qff,Qgg,Qhh"
            })
    void aLaunchersExportHasTheSameTagsInAnyLanguage(String header) {
        String list = header + "\n" + """
                Portal,PEGI 12,Valve,"Single Player, Achievements",Puzzle,True,"PC (Windows), Linux","Clever, Short"
                Fez,PEGI 3,Polytron,Single Player,"Puzzle, Indie",False,"PC (Windows), Linux","Clever, Calm"
                Doom,PEGI 18,id,"Single Player, Co-op",Shooter,True,"PC (Windows), Linux","Short, Calm"
                """;
        assertThat(games(read(list)))
                .hasSize(3)
                .startsWith("Portal: Single Player | Achievements | Puzzle | Clever | Short");
    }

    @Test
    void aWorkbooksTimesAndPercentagesReadAsTheyAreShown() throws IOException {
        Map<String, String> parts = Lists.workbook("Name|Tags|Length|Score\nFez|RPG|0.020833333333333332|0.85");
        parts.replaceAll(
                (name, xml) -> xml.replace("r='C2'", "r='C2' s='1'")
                        .replace("r='D2'", "r='D2' s='2'")
                        .replace(
                                "</Types>",
                                "<Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>"));
        parts.put(
                "xl/styles.xml",
                "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='20'/><xf numFmtId='9'/></cellXfs></styleSheet>");
        assertThat(read(Lists.zip(parts)).catalog().game(0).details())
                .isEqualTo(Map.of("Length", "0:30", "Score", "85%"));
    }

    @Test
    void theRowsOfALongFileReadAsItsFirstRowsDo() {
        List<String> names =
                List.of("Fez", "Émile", "", " ", "Name", "Total", "---", "\"A, \"\"B\"\"\"", "A &amp; B", "1942");
        List<String> tags = List.of("RPG", "Indie;RPG", "", "Tags", "\"Co-op;\nCafé\"", "7", "RPG,extra");
        List<String> ages = List.of("8+", "", "Age", " 12  years");
        Random random = new Random(1);
        StringBuilder list = new StringBuilder("Name,Tags,Age\n");
        for (int row = 0; row < 9000; row++) {
            for (List<String> cells : List.of(names, tags, ages)) {
                list.append(cells.get(random.nextInt(cells.size()))).append(cells.equals(ages) ? '\n' : ',');
            }
        }
        Source source = Source.of("list", list.toString().getBytes(UTF_8));
        List<Game> streamed = new ArrayList<>();
        ReadReport report = CatalogReader.stream(source, ReadOptions.DEFAULT, streamed::add);
        CatalogReader.Reading quick = CatalogReader.read(source, ReadOptions.DEFAULT);
        Catalog catalog = quick.catalog();

        assertThat(IntStream.range(0, catalog.size()).mapToObj(catalog::game).toList())
                .isEqualTo(streamed);
        assertThat(quick.report()).isEqualTo(report);
    }
}
