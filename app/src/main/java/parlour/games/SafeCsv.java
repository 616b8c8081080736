package parlour.games;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import parlour.text.Printable;

/** Writes CSV that a spreadsheet will show, and never run. */
public final class SafeCsv {
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+([.,]\\d+)?");

    /** Where spreadsheets split rows at semicolons, what follows a semicolon starts a cell too. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)([ \"]*+[-=+@＝＋－＠])");

    private SafeCsv() {}

    /** Writes a header and then a row for each of the games, and closes the stream. */
    public static void write(OutputStream out, Catalog catalog, int[] games, List<Column> columns) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().build(out)) {
            List<String> header = new ArrayList<>(List.of("name", "tags"));
            columns.forEach(column -> header.add(column.name()));
            csv.writeRecord(header.stream().map(SafeCsv::harmless).toList());
            for (int game : games) {
                List<String> row =
                        new ArrayList<>(List.of(catalog.name(game), String.join("; ", catalog.tagsOf(game))));
                columns.forEach(column -> row.add(column.text(game)));
                csv.writeRecord(row.stream().map(SafeCsv::harmless).toList());
            }
        }
    }

    /** Writes any rows, and closes the stream. */
    public static void write(OutputStream out, List<List<String>> rows) throws IOException {
        try (CsvWriter csv = CsvWriter.builder().build(out)) {
            rows.forEach(
                    row -> csv.writeRecord(row.stream().map(SafeCsv::harmless).toList()));
        }
    }

    private static String harmless(String cell) {
        return NEGATIVE_NUMBER.matcher(cell).matches()
                ? cell
                : FORMULA.matcher(Printable.of(cell)).replaceAll("$1'$2");
    }
}
