package parlour.games.read;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static parlour.games.read.Lists.games;
import static parlour.games.read.Lists.read;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.games.Catalog;
import parlour.games.Query;
import parlour.testing.Needs;

class FormatsTest {
    @ParameterizedTest
    @MethodSource("parlour.games.read.Lists#files")
    void everyExportGivesTheSameGamesHoweverItWasSaved(Path file) throws IOException {
        for (Map.Entry<String, byte[]> saved : resaved(Files.readString(file)).entrySet()) {
            assertThat(games(read(saved.getValue())))
                    .as(file + ", " + saved.getKey())
                    .isEqualTo(Lists.sixGames());
        }
    }

    @ParameterizedTest
    @MethodSource("parlour.games.read.Lists#files")
    void theLibrarysCopyKeepsEverything(Path file) throws IOException {
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        StoredWriter.write(copy, games -> {
            CatalogReader.stream(Source.of(file), ReadOptions.DEFAULT, games);
            return CatalogReader.read(Source.of(file), ReadOptions.DEFAULT).catalog();
        });
        Catalog original = read(Files.readAllBytes(file)).catalog();
        Catalog copied = read(copy.toByteArray()).catalog();
        assertThat(copied.size()).isEqualTo(original.size());
        for (int game = 0; game < original.size(); game++) {
            assertThat(copied.game(game)).isEqualTo(original.game(game));
        }
    }

    @Test
    void aPlainListReadsTheSameHoweverItWasSavedOrSpaced() throws IOException {
        String list =
                "# Our games\nTomCat  Action\tRPG action\n\n  Pokémon RPG\u00A0Stratégie \nBare\n\"Two Words\" RPG\nAb RPG,Action\n";
        for (Map.Entry<String, byte[]> saved : resaved(list).entrySet()) {
            assertThat(games(read(saved.getValue())))
                    .as(saved.getKey())
                    .containsExactly(
                            "TomCat: Action | RPG",
                            "Pokémon: RPG | Stratégie",
                            "Bare:",
                            "Two Words: RPG",
                            "Ab: RPG | Action");
        }
    }

    @Test
    void longPlainTagsThatEndAlikeStayApart() {
        String ending = "x".repeat(17);
        assertThat(read("A B\nC a" + ending + " b" + ending + " ab" + ending + " bb" + ending)
                        .catalog()
                        .tags())
                .hasSize(5);
    }

    @Test
    void aPlainListMayHaveAnyNumberOfTagsOfAnyLength() {
        List<String> tags = IntStream.range(0, 20_000)
                .mapToObj(n -> "T" + n + "abcdefghijklmnopq".substring(n % 17))
                .toList();
        String list = "All " + String.join(" ", tags) + "\nOne " + String.join("\nOne ", tags);
        Catalog catalog = read("First Tag\n" + list).catalog();
        assertThat(catalog.tagsOf(1)).isEqualTo(tags);
        assertThat(IntStream.range(2, catalog.size())
                        .mapToObj(game -> String.join(" ", catalog.tagsOf(game)))
                        .toList())
                .isEqualTo(tags);
    }

    @Test
    void nothingIsLostWhereOneBlockOfALargeFileMeetsTheNext() {
        for (String header : List.of("", "Name,Tags\r\n")) {
            String line = header.isEmpty() ? "Pokémon Épée\r\nAb RPG\r\n" : "Pokémon,Épée\r\nAb,RPG\r\n";
            CatalogReader.Reading reading = read(header + line.repeat(60_000));
            assertThat(reading.catalog().size()).isEqualTo(120_000);
            assertThat(games(reading).stream().distinct()).containsExactly("Pokémon: Épée", "Ab: RPG");
        }
    }

    @Test
    void aWorkbookIsReadFromEverySheetThatHasTheHeader() throws IOException {
        CatalogReader.Reading reading = read(Lists.zip(Lists.workbook(
                "How to use this file|Ask first",
                "Our games\n\n|Title|Genres|Rating\n|Portal 2|Puzzle; Co-op|4.2999999999999998\n|1942.0|Arcade",
                "|Title|Genres|Rating\n|Myst|Point & Click|5")));
        assertThat(games(reading)).containsExactly("Portal 2: Puzzle | Co-op", "1942: Arcade", "Myst: Point & Click");
        assertThat(reading.catalog().game(0).details()).containsEntry("Rating", "4.3");
        assertThat(reading.report().notes()).anyMatch(note -> note.startsWith("Skipped the sheet \"Sheet1\""));
    }

    @Test
    void theOutsideCorpusGivesItsExpectedCounts() throws IOException {
        Path folder = Needs.corpus().resolve("catalogs");
        Map<String, Catalog> catalogs = new LinkedHashMap<>();
        for (String line : Files.readAllLines(folder.resolve("expected.tsv")).stream()
                .skip(1)
                .toList()) {
            String[] row = line.split("\t", -1);
            List<String> columns = row[0].startsWith("handkept") ? List.of("Platform", "Region") : List.of();
            ReadOptions options = ReadOptions.DEFAULT.withColumns("", columns).keeping(column -> false);
            Catalog catalog = catalogs.computeIfAbsent(
                    row[0],
                    file -> CatalogReader.read(Source.of(folder.resolve(file)), options)
                            .catalog());
            List<String> tags = row[1].isEmpty() ? List.of() : List.of(row[1].split(",", -1));
            assertThat(catalog.find(new Query(
                                    tags.stream().map(Query.Term::with).toList()))
                            .count())
                    .as(line)
                    .isEqualTo(Integer.parseInt(row[2]));
        }
    }

    private static Map<String, byte[]> resaved(String text) throws IOException {
        Map<String, byte[]> ways = new LinkedHashMap<>();
        ways.put("as it is", text.getBytes(UTF_8));
        ways.put("with a byte-order mark", ("\uFEFF" + text).getBytes(UTF_8));
        ways.put("with CRLF", text.replace("\n", "\r\n").getBytes(UTF_8));
        ways.put("with CR", text.replace("\n", "\r").getBytes(UTF_8));
        ways.put("with empty lines", ("\n" + text.replace("\n", "\n\n")).getBytes(UTF_8));
        ways.put("with no last line end", text.substring(0, text.length() - 1).getBytes(UTF_8));
        ways.put("in UTF-16", ("\uFEFF" + text).getBytes(UTF_16LE));
        ways.put("in unmarked UTF-16", text.getBytes(UTF_16BE));
        ways.put("in Windows-1252", text.getBytes(Charset.forName("windows-1252")));
        ways.put("gzipped", Lists.gzip(text.getBytes(UTF_8)));
        ways.put("zipped", Lists.zip(Map.of("list", text)));
        return ways;
    }
}
