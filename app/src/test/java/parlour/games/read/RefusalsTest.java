package parlour.games.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.games.read.Lists.read;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.games.Game;
import parlour.testing.Fuzzer;
import parlour.text.BadInputException;
import parlour.text.TooLargeException;

class RefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            ``                                           → list has no games in it
            Name,Tags¶                                   → list has no games in it
            []                                           → list has no games in it
            Name,Tags¶A,RPG¶"B,RPG¶C,RPG                 → list:3: a cell opens with a quotation mark
            [{"name": "A", "tags": []},¶{"name": "B"     → list:2: this JSON cannot be read: it stops part of the way
            <gameList>¶<game><name>A</game>              → list:2: this XML cannot be read
            <html><body><p>Games</p></body></html>       → is a web page
            %PDF-1.4                                     → is not a list of games
            {"parlourCatalog":3}                         → saved by a newer Parlour
            {"parlourCatalog":2}¶["Myst",["Puzzle"]]     → is cut short
            Half Life,Action¶Portal 2,Puzzle             → add a first row such as Name,Tags
            Portal 2,Puzzle¶Myst,Puzzle                  → add a first row such as Name,Tags
            - name: Myst¶  tags: [Puzzle]                → is not in a form that Parlour knows
            Portal 2: Puzzle¶Half Life: Action           → is not in a form that Parlour knows
            Genre,Time¶RPG,1 h¶RPG,2 h¶RPG,3 h           → has no column of game names
            Tags¶Puzzle¶RPG                              → has no column of game names
            Title¶The Legend of Zelda                    → has no column of tags
            """)
    void aFileThatCannotBeUsedIsToldWhy(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('¶', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void jsonThatWasCopiedWithItsFenceIsToldSo() {
        assertThatThrownBy(() -> read("```json\n[{\"name\": \"Myst\"}]\n```")).hasMessageContaining("lines of ```");
    }

    @Test
    void aListThatWindowsZippedUnderAnAccentedNameIsNotTakenForDamaged() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(packed, Charset.forName("IBM850"))) {
            zip.putNextEntry(new ZipEntry("Jeux de société.csv"));
            zip.write("Name,Tags\nMyst,Puzzle".getBytes(UTF_8));
        }
        assertThat(Lists.games(read(packed.toByteArray()))).containsExactly("Myst: Puzzle");
    }

    @Test
    void aDownloadThatWasCutShortIsNotReadAsAShorterList() throws IOException {
        byte[] whole = Lists.gzip("Myst Puzzle\n".repeat(1000).getBytes(UTF_8));
        assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 12))).hasMessageContaining("cut short");
    }

    @Test
    void anEntityOfTheFilesOwnIsNeverFollowed(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "swordfish");
        String xml = "<!DOCTYPE gameList [<!ENTITY mine SYSTEM '" + secret.toUri() + "'>]>\n"
                + "<gameList><game><name>A &mine;</name><genre>RPG</genre></game></gameList>";
        assertThatThrownBy(() -> read(xml))
                .hasMessageContaining("list:2: &mine;")
                .hasMessageNotContaining("swordfish");
        assertThat(Lists.games(read(xml.replace(" &mine;", "")))).containsExactly("A: RPG");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A RPG\nB% RPG\n",
                "Name,Tags,Notes\nA,RPG,x\nB,RPG,\"%\"\n",
                "[{\"name\":\"A\",\"tags\":[\"RPG\"]},{\"name\":\"B\",\"notes\":\"%\"}]",
                "{'name': 'A', 'tags': ['RPG']}\n{'name': 'B', 'notes': '%'}",
                "<gameList><game><name>A</name><genre>RPG</genre></game><game><name>B</name><desc>%</desc></game></gameList>"
            })
    void oneEntryMayTakeUpAMegabyte(String list) {
        assertThat(read(list.replace("%", "x".repeat((1 << 20) - 100)))
                        .catalog()
                        .size())
                .isEqualTo(2);
        for (int size : new int[] {(1 << 20) + 100, 20 << 20}) {
            assertThatThrownBy(() -> read(list.replace("%", "x".repeat(size))))
                    .isInstanceOf(TooLargeException.class)
                    .hasMessageContaining("1 MB");
        }
    }

    @Test
    void theLimitOnAFileCountsItsUnpackedBytes() throws IOException {
        ReadOptions small = ReadOptions.DEFAULT.withLimit(1 << 20);
        byte[] atLimit = Lists.gzip("Fez RPG\n".repeat(1 << 17).getBytes(UTF_8));
        assertThat(CatalogReader.read(Source.of("list", atLimit), small)
                        .catalog()
                        .size())
                .isEqualTo(1 << 17);
        for (byte[] over : List.of(
                Lists.gzip("Fez RPG\n".repeat(1 << 18).getBytes(UTF_8)),
                Lists.zip(Lists.workbook("Name|Tags\n" + "Fez|RPG\n".repeat(20_000))))) {
            assertThatThrownBy(() -> CatalogReader.read(Source.of("list", over), small))
                    .isInstanceOf(TooLargeException.class);
        }
        assertThatThrownBy(() -> CatalogReader.read(
                        new Source("huge", 3L << 30, InputStream::nullInputStream), ReadOptions.DEFAULT))
                .hasMessageContaining("2 GB");
    }

    @Test
    void aFileThatUnpacksPastTheLimitIsRefusedBeforeAnyGameIsRead() throws IOException {
        byte[] bomb = Lists.gzip(("Name,Tags\n" + "Fez,RPG\n".repeat(1 << 20)).getBytes(UTF_8));
        List<Game> read = new ArrayList<>();
        assertThatThrownBy(() -> CatalogReader.stream(
                        Source.of("list", bomb), ReadOptions.DEFAULT.withLimit(4 << 20), read::add))
                .hasMessage("list is larger than the limit of 4 MB, once unpacked.");
        assertThat(read.size()).isZero();
    }

    @Test
    void aGzipFileOfManyPartsIsReadToItsEnd() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        for (int game = 0; game < 60_000; game++) {
            file.write(Lists.gzip(("Game" + game + " RPG\n").getBytes(UTF_8)));
        }
        Source source = Source.of("list", file.toByteArray());
        assertThat(CatalogReader.read(source, ReadOptions.DEFAULT).catalog().size())
                .isEqualTo(60_000);
    }

    @Test
    void deepNestingIsRefusedWithoutOverflowingTheStack() {
        assertThatThrownBy(() -> read("[".repeat(100_000))).hasMessageContaining("limit of 100");
        assertThatThrownBy(() -> read("<games><game>" + "<a>".repeat(100_000))).hasMessageContaining("100");
        assertThat(read("Name;Tags\nA;" + "[".repeat(100_000)).catalog().size()).isEqualTo(1);
    }

    @Test
    @Tag("fuzz")
    void damagedTextGivesGamesOrAMessage() throws IOException {
        List<byte[]> seeds = new ArrayList<>();
        for (Path file : Lists.files()) {
            seeds.add(Files.readAllBytes(file));
        }
        seeds.add("TomCat Action RPG\nPokémon RPG\n".getBytes(UTF_8));
        seeds.add(
                "{\"parlourCatalog\":1}\n{\"name\":\"A\",\"tags\":[\"B\"],\"details\":{\"C\":\"D\"}}".getBytes(UTF_8));
        seeds.add(Lists.gzip(seeds.get(0)));
        seeds.add(Lists.zip(Lists.workbook("Name|Tags\nFez|RPG")));
        Fuzzer.ofBytes(seeds)
                .withTokens(
                        "\"",
                        ",",
                        ";",
                        "\t",
                        "\r",
                        "[",
                        "]",
                        "{",
                        "}",
                        "&#0;",
                        "&#xD800;",
                        "<game>",
                        "</game>",
                        "\\u",
                        "name",
                        "data")
                .runBytes(bytes -> Lists.games(read(bytes)));
    }

    @Test
    void aCellFarPastTheLastColumnIsRefusedAtOnce() throws IOException {
        Map<String, String> parts = Lists.workbook("Name|Tags\nFez|RPG");
        parts.replaceAll((name, xml) -> xml.replace("'B2'", "'ZZZZZZ2'"));
        byte[] workbook = Lists.zip(parts);
        assertThatThrownBy(() -> read(workbook)).hasMessageContaining("damaged workbook");
    }

    @Test
    @Tag("fuzz")
    void aDamagedSheetGivesGamesOrAMessage() {
        Map<String, String> parts = new LinkedHashMap<>(Lists.workbook("Name|Tags|Year\nFez|RPG|2012\n1942|Arcade|"));
        String sheet = "xl/worksheets/sheet1.xml";
        Fuzzer.of(List.of(parts.get(sheet)))
                .withTokens(" t='s'", " t='b'", " t='e'", " s='9'", "E999999", "ZZZ", "<f>A1</f>")
                .run(xml -> {
                    parts.put(sheet, xml);
                    read(Lists.zip(parts));
                });
    }
}
