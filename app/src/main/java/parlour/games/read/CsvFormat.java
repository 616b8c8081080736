package parlour.games.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.games.Tag;
import parlour.text.BadInputException;
import parlour.text.TooLargeException;

/** Reads a table whose cells are set apart by commas, semicolons, tabs or bars. */
final class CsvFormat {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final List<String> NAMES = List.of("CSV", "CSV with semicolons", "TSV", "CSV with bars");
    private static final int SAMPLE_BYTES = 1 << 18;
    private static final int SAMPLE_ROWS = 200;

    /** What quotation marks mean in a file. */
    private enum Quotes {
        USUAL,
        /** Typed by hand, with a space between the separator and the mark. */
        SPACED,
        /** Only part of a title: some programs write tabs between cells and never quote. */
        NONE
    }

    private final char separator;
    private final Quotes quotes;

    private CsvFormat(char separator, Quotes quotes) {
        this.separator = separator;
        this.quotes = quotes;
    }

    /** The dialect of a file, unless it looks less like a table than like the plain format. */
    static Optional<CsvFormat> of(Input input, ReadOptions options) {
        String start = input.start(SAMPLE_BYTES);
        ColumnRoles roles = new ColumnRoles(options);
        char separator = ',';
        Header header = new Header(0, 0);
        List<List<String>> rows = List.of();
        for (char candidate : SEPARATORS) {
            if (candidate == ',' || start.indexOf(candidate) >= 0) {
                List<List<String>> split = new CsvFormat(candidate, Quotes.USUAL).sample(start);
                // Weighing rows as headers is the slow part, and is no use where the best that could come is a lost
                // tie.
                if (header.isPerfect() && mostEvenCells(split) <= evenCells(rows, header)) {
                    continue;
                }
                Header found = Header.among(split, roles);
                if (found.score() > header.score()
                        || (found.score() == header.score() && evenCells(split, found) > evenCells(rows, header))) {
                    separator = candidate;
                    header = found;
                    rows = split;
                }
            }
        }
        boolean table = header.isRecognised() || options.namesColumns() || looksLikeATable(rows, separator);
        return table ? Optional.of(new CsvFormat(separator, quotes(start, separator))) : Optional.empty();
    }

    String name() {
        return NAMES.get(SEPARATORS.indexOf(separator));
    }

    void read(Input input, Rows rows) throws IOException {
        Table table = new Table(rows, true);
        CsvText text = new CsvText(input.name(), input.bytes(), separator);
        try (CsvReader<CsvRow> records = builder().allowUnclosedQuote(false).build(new CsvRow(text), text)) {
            for (CsvRow row : records) {
                table.add(row);
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof TooLargeException tooLarge) {
                throw tooLarge;
            }
            boolean unclosed =
                    (e.getMessage() + e.getCause()).toLowerCase(Locale.ROOT).contains("unclosed");
            throw new BadInputException(
                    input.name() + ":" + text.line() + ": "
                            + (unclosed
                                    ? "a cell opens with a quotation mark that is never closed. Close it or remove it."
                                    : "this row has a stray quotation mark, or too many cells."),
                    e);
        }
        table.finish();
    }

    // FastCSV has nothing else that forgives a title such as "Weird" Al, and one title must not spoil a whole list.
    @SuppressWarnings("removal")
    private CsvReader.CsvReaderBuilder builder() {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(quotes == Quotes.NONE ? '\0' : '"')
                .skipEmptyLines(false)
                .trimWhitespacesAroundQuotes(quotes == Quotes.SPACED)
                .allowExtraCharsAfterClosingQuote(quotes != Quotes.SPACED)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    private List<List<String>> sample(String start) {
        List<List<String>> rows = new ArrayList<>();
        CsvText text = new CsvText("", new ByteArrayInputStream(start.getBytes(UTF_8)), separator);
        try (CsvReader<CsvRow> records = builder().allowUnclosedQuote(true).build(new CsvRow(text), text)) {
            records.stream()
                    .map(CsvRow::cells)
                    .filter(cells -> !Header.trimmed(cells).isEmpty())
                    .limit(SAMPLE_ROWS)
                    .forEach(rows::add);
            return rows;
        } catch (IOException | CsvParseException e) {
            // What was read so far is sample enough; reading in earnest will name the line.
            return rows;
        }
    }

    private static Quotes quotes(String start, char separator) {
        List<List<String>> usual = new CsvFormat(separator, Quotes.USUAL).sample(start);
        if (separator == '\t' && unevenRows(new CsvFormat(separator, Quotes.NONE).sample(start)) < unevenRows(usual)) {
            return Quotes.NONE;
        }
        boolean spaced = usual.stream().flatMap(List::stream).anyMatch(cell -> cell.startsWith(" \""));
        return spaced && new CsvFormat(separator, Quotes.SPACED).sample(start).size() >= usual.size()
                ? Quotes.SPACED
                : Quotes.USUAL;
    }

    private static long unevenRows(List<List<String>> rows) {
        int width = Header.usualWidth(rows);
        return rows.stream()
                .filter(row -> row.size() != width || row.stream().anyMatch(CsvFormat::swallowedRows))
                .count();
    }

    private static boolean swallowedRows(String cell) {
        return cell.contains("\t") && (cell.contains("\n") || cell.contains("\r"));
    }

    /** How many cells lie in rows as wide as the header. */
    private static long evenCells(List<List<String>> rows, Header header) {
        int width = rows.isEmpty() ? 0 : rows.get(header.index()).size();
        return (width - 1L) * rows.stream().filter(row -> row.size() == width).count();
    }

    /** The most that {@link #evenCells} could be, whichever row were the header. */
    private static long mostEvenCells(List<List<String>> rows) {
        Map<Integer, Long> byWidth = new HashMap<>();
        long most = 0;
        for (List<String> row : rows) {
            most = Math.max(most, byWidth.merge(row.size(), row.size() - 1L, Long::sum));
        }
        return most;
    }

    /** In the plain format a name is one word, and only spaces or tabs come after it. */
    private static boolean looksLikeATable(List<List<String>> rows, char separator) {
        // The semicolon that ends &nbsp; separates nothing.
        long split = rows.stream()
                .filter(row ->
                        row.size() > 1 && !(separator == ';' && row.get(0).matches(".*&#?\\w{2,8}")))
                .count();
        if (split * 2 <= rows.size()) {
            return false;
        }
        if (separator == '\t') {
            return rows.stream().filter(row -> row.get(0).strip().contains(" ")).count() * 10 > rows.size();
        }
        long plain = rows.stream()
                .filter(row -> row.get(0).strip().matches("[^\\s\"]+\\s+\\S+"))
                .count();
        return plain * 10 < rows.size() * 9L || !secondWordsAreTags(rows);
    }

    /** "Tetris Puzzle,Arcade" and "Half Life,Action" look alike, but only in the first does the second word recur. */
    private static boolean secondWordsAreTags(List<List<String>> rows) {
        Set<String> later = new HashSet<>();
        rows.forEach(row -> row.stream().skip(1).forEach(cell -> later.add(Tag.keyOf(cell))));
        long recurring = rows.stream()
                .map(row -> row.get(0).strip().replaceFirst("^\\S+\\s*", ""))
                .filter(word -> !ColumnWords.isCode(word)
                        && (later.contains(Tag.keyOf(word)) || ColumnWords.isIn("known-tags", word)))
                .count();
        return recurring * 2 >= rows.size();
    }
}
