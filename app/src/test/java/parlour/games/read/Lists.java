package parlour.games.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import parlour.games.Catalog;

/** Sample lists for the readers' tests. Every file in the folder holds the same six games. */
final class Lists {
    static final Path FOLDER = Path.of("src/test/resources/games/lists");

    private static final String SPREADSHEET = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private Lists() {}

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.sorted().toList();
        }
    }

    static List<String> sixGames() throws IOException {
        return Files.readAllLines(FOLDER.resolveSibling("six-games.txt"));
    }

    static CatalogReader.Reading read(String text) {
        return read(text.getBytes(UTF_8));
    }

    static CatalogReader.Reading read(byte[] bytes) {
        return CatalogReader.read(Source.of("list", bytes), ReadOptions.DEFAULT);
    }

    /** Each game as "name: tag | tag". */
    static List<String> games(CatalogReader.Reading reading) {
        Catalog catalog = reading.catalog();
        return IntStream.range(0, catalog.size())
                .mapToObj(game -> (catalog.name(game) + ": " + String.join(" | ", catalog.tagsOf(game))).strip())
                .toList();
    }

    static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    static byte[] zip(Map<String, String> files) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed)) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
        return packed.toByteArray();
    }

    /** The parts of a workbook whose sheets are given as lines of cells with bars between them. */
    static Map<String, String> workbook(String... sheets) {
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder names = new StringBuilder();
        StringBuilder links = new StringBuilder();
        for (int n = 1; n <= sheets.length; n++) {
            names.append("<sheet name='Sheet%d' sheetId='%d' r:id='r%d'/>".formatted(n, n, n));
            links.append("<Relationship Id='r%d' Type='%s/worksheet' Target='worksheets/sheet%d.xml'/>"
                    .formatted(n, RELATIONS, n));
            parts.put(
                    "xl/worksheets/sheet" + n + ".xml",
                    sheet(sheets[n - 1].lines().toList()));
        }
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml'"
                        + " ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns='%s' xmlns:r='%s'><sheets>%s</sheets></workbook>"
                        .formatted(SPREADSHEET, RELATIONS, names));
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        return parts;
    }

    private static String sheet(List<String> rows) {
        StringBuilder xml = new StringBuilder("<worksheet xmlns='" + SPREADSHEET + "'><sheetData>");
        for (int row = 1; row <= rows.size(); row++) {
            xml.append("<row r='").append(row).append("'>");
            String[] cells = rows.get(row - 1).replace("&", "&amp;").split("\\|", -1);
            for (int column = 0; column < cells.length; column++) {
                String cell = cells[column].matches("[\\d.]+")
                        ? "<c r='%c%d'><v>%s</v></c>"
                        : "<c r='%c%d' t='inlineStr'><is><t>%s</t></is></c>";
                xml.append(cells[column].isEmpty() ? "" : cell.formatted((char) ('A' + column), row, cells[column]));
            }
            xml.append("</row>");
        }
        return xml.append("</sheetData></worksheet>").toString();
    }
}
