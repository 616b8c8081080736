package parlour.games.read;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import parlour.text.BadInputException;

/** Reads an Excel workbook: the sheet that looks most like a list of games, and any others with the same header. */
final class XlsxFormat {
    private static final int ADDRESS_ATTRIBUTE = (' ' << 16) | ('r' << 8) | '=';
    private static final int MOST_LETTERS_IN_AN_ADDRESS = 3;
    private static final Pattern NOT_A_PLACEHOLDER = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");
    private static final Pattern DATE_PLACEHOLDER = Pattern.compile("(?i)yy|d");

    private static final Pattern TIME_PLACEHOLDER = Pattern.compile("(?i)h+:m|m+:s|^h+\\s*m*$");
    private static final Set<Integer> TIME_FORMATS = Set.of(18, 19, 20, 21, 45, 46, 47);
    private static final Set<Integer> PERCENT_FORMATS = Set.of(9, 10);
    private static final int SECONDS_A_DAY = 86_400;

    private record Candidate(Sheet sheet, int score, List<String> headings) {}

    private XlsxFormat() {}

    /**
     * Reads one part of a workbook through, and returns its size. It refuses a cell whose address lies far past the last
     * column that a sheet can have, as the library would make room for every cell before it.
     */
    static long inspect(InputStream part, String name) throws IOException {
        byte[] block = new byte[1 << 16];
        long size = 0;
        boolean inTag = false;
        int lastThree = 0;
        int letters = -1;
        for (int count; (count = part.read(block)) > 0; size += count) {
            for (int i = 0; i < count; i++) {
                int b = block[i] & 0xFF;
                inTag = b == '<' || (inTag && b != '>');
                boolean opens = inTag && lastThree == ADDRESS_ATTRIBUTE;
                letters = opens ? 0 : (letters >= 0 && Character.isLetter(b)) ? letters + 1 : -1;
                lastThree = ((lastThree << 8) | b) & 0xFFFFFF;
                if (letters > MOST_LETTERS_IN_AN_ADDRESS) {
                    throw damaged(name, null);
                }
            }
        }
        return size;
    }

    static void read(Path file, String name, boolean hasStyles, Rows rows) throws IOException {
        try (ReadableWorkbook workbook = new ReadableWorkbook(file.toFile(), new ReadingOptions(hasStyles, true))) {
            List<Candidate> candidates = new ArrayList<>();
            for (Sheet sheet : workbook.getSheets().toList()) {
                candidates.add(judge(sheet, rows.roles()));
            }
            Candidate best = candidates.stream()
                    .reduce((a, b) -> b.score() > a.score() ? b : a)
                    .orElseThrow();
            for (Candidate candidate : candidates) {
                String sheet = "the sheet \"" + candidate.sheet().getName() + "\"";
                if (candidate.headings().equals(best.headings()) && candidate.score() * 2 > best.score()) {
                    read(candidate.sheet(), rows);
                    if (candidates.size() > 1) {
                        rows.notes().add("Read " + sheet + ".");
                    }
                } else if (!candidate.headings().isEmpty()) {
                    rows.notes().add("Skipped " + sheet + ", which is hidden or has other columns.");
                }
            }
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException e) {
            // The library reports a damaged workbook with whichever unchecked exception it happens to meet.
            throw damaged(name, e);
        }
    }

    private static BadInputException damaged(String name, @Nullable Throwable cause) {
        return new BadInputException(
                name + " is a damaged workbook. Open it and save it again, or save it as CSV.", cause);
    }

    private static Candidate judge(Sheet sheet, ColumnRoles roles) throws IOException {
        try (Stream<org.dhatim.fastexcel.reader.Row> stream = sheet.openStream()) {
            List<List<String>> top = stream.map(row ->
                            Header.trimmed(row.stream().map(XlsxFormat::text).toList()))
                    .filter(cells -> !cells.isEmpty())
                    .limit(2L * Header.REACH)
                    .toList();
            Header header = Header.among(top, roles);
            boolean hidden = sheet.getVisibility() == SheetVisibility.HIDDEN
                    || sheet.getVisibility() == SheetVisibility.VERY_HIDDEN;
            return new Candidate(
                    sheet, hidden ? 0 : header.score(), top.isEmpty() ? List.of() : top.get(header.index()));
        }
    }

    private static void read(Sheet sheet, Rows rows) throws IOException {
        Table table = new Table(rows, false);
        try (Stream<org.dhatim.fastexcel.reader.Row> stream = sheet.openStream()) {
            stream.forEach(row -> table.add(
                    row.getRowNum(), row.stream().map(XlsxFormat::text).toList()));
        }
        table.finish();
    }

    private static String text(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null || cell.getType() == CellType.ERROR) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number) || Math.abs(number.scale()) > 30) {
            return cell.getText();
        }
        if (cell.getType() == CellType.NUMBER && isDate(cell)) {
            return cell.asDate().toLocalDate().toString();
        }
        int id = cell.getDataFormatId() == null ? 0 : cell.getDataFormatId();
        String format = cell.getDataFormatString() == null ? "" : cell.getDataFormatString();
        String placeholders = NOT_A_PLACEHOLDER
                .matcher(format.replaceAll("(?i)\\[([hms]+)]", "$1"))
                .replaceAll("");
        if (number.signum() >= 0
                && (TIME_FORMATS.contains(id)
                        || TIME_PLACEHOLDER.matcher(placeholders).find())) {
            long seconds = Math.round(number.doubleValue() * SECONDS_A_DAY);
            String clock = String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
            return seconds % 60 == 0 ? clock.substring(0, clock.length() - ":00".length()) : clock;
        }
        boolean percent = PERCENT_FORMATS.contains(id) || placeholders.contains("%");
        // Excel keeps 17 digits but shows 15, so that 4.3 is stored as 4.2999999999999998.
        String shown = number.movePointRight(percent ? 2 : 0)
                .round(new MathContext(15))
                .stripTrailingZeros()
                .toPlainString();
        return percent ? shown + "%" : shown;
    }

    private static boolean isDate(Cell cell) {
        Integer id = cell.getDataFormatId();
        String format = cell.getDataFormatString();
        return (id != null && ((id >= 14 && id <= 17) || id == 22))
                || (format != null
                        && DATE_PLACEHOLDER
                                .matcher(NOT_A_PLACEHOLDER.matcher(format).replaceAll(""))
                                .find());
    }
}
