package parlour.games.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes the cells of a spreadsheet or a text table, finds the header, and passes on the rows that line up with it. */
final class Table {
    private static final int SAMPLE_ROWS = 500;
    private static final long SAMPLE_SIZE = 4L << 20;
    private static final String JOINED_HEADING = "DiscountDLC count";

    /** A line drawn across a table that was pasted from Markdown, or the fence around it. */
    private static final Pattern RULE = Pattern.compile(" *+(```\\w*+|:?-{3,}+:?) *+");

    private final Rows rows;
    private final boolean mayShift;
    private final List<List<String>> held = new ArrayList<>();
    private final List<Long> heldLines = new ArrayList<>();
    private long heldSize;
    private List<String> headings = List.of();
    private List<String> columns = List.of();
    private @Nullable Alignment alignment;
    private @Nullable UsualRows usual;

    /** Cells can shift in a table made of separators, but not in a spreadsheet, where each knows its column. */
    Table(Rows rows, boolean mayShift) {
        this.rows = rows;
        this.mayShift = mayShift;
    }

    void add(CsvRow row) {
        if (usual != null && usual.add(row)) {
            rows.countOne();
            return;
        }
        add(row.line(), row.cells());
        if (usual == null && alignment != null) {
            usual = rows.shortcut(columns, headings);
        }
    }

    void add(long line, List<String> cells) {
        if (cells.stream().allMatch(cell -> cell.isBlank() || RULE.matcher(cell).matches())) {
            return;
        }
        if (alignment != null) {
            pass(line, cells, alignment);
            return;
        }
        held.add(cells);
        heldLines.add(line);
        heldSize += cells.stream().mapToLong(cell -> cell.length() + 8L).sum();
        if (held.size() >= SAMPLE_ROWS || heldSize >= SAMPLE_SIZE) {
            finish();
        }
    }

    /** Passes on the rows that were held back to find the header. */
    void finish() {
        if (held.isEmpty()) {
            return;
        }
        int header = Header.among(held, rows.roles()).index();
        for (int above = 0; above < header; above++) {
            rows.notes().add("Skipped", "row", "above the header", heldLines.get(above));
        }
        List<List<String>> body = held.subList(header + 1, held.size());
        headings = Header.trimmed(held.get(header));
        columns = Header.names(repaired(held.get(header), body));
        Alignment learnt = new Alignment(columns.size(), body);
        for (int row = header + 1; row < held.size(); row++) {
            pass(heldLines.get(row), held.get(row), learnt);
        }
        alignment = learnt;
        held.clear();
    }

    /** The much-copied FronkonGames list of Steam games lost a comma from its header, but not from its rows. */
    private List<String> repaired(List<String> header, List<List<String>> body) {
        List<String> mended = new ArrayList<>(
                Header.trimmed(header).stream().map(String::strip).toList());
        int joined = mended.indexOf(JOINED_HEADING);
        if (joined < 0 || body.isEmpty()) {
            return header;
        }
        int id = mended.indexOf("AppID");
        // Saved again by pandas, the ids have become the row index and the names lie under AppID.
        boolean idsMoved = id >= 0
                && body.stream()
                                        .filter(row -> row.size() > id
                                                && ColumnWords.isCode(
                                                        row.get(id).strip()))
                                        .count()
                                * 2
                        < body.size();
        if (!idsMoved && mayShift && Header.usualWidth(body) == mended.size()) {
            return header;
        }
        mended.set(joined, "Discount");
        mended.add(joined + 1, "DLC count");
        if (idsMoved) {
            mended.remove(0);
        }
        rows.notes().add("Repaired the header: \"" + JOINED_HEADING + "\" is two columns, Discount and DLC count.");
        return mended;
    }

    private void pass(long line, List<String> cells, Alignment learnt) {
        if (Header.trimmed(cells).equals(headings)) {
            rows.notes().add("Skipped", "repeat", "of the header", line);
            return;
        }
        Alignment.Verdict verdict = mayShift ? learnt.of(cells) : Alignment.Verdict.FITS;
        boolean comment =
                mayShift && cells.size() < columns.size() && cells.get(0).startsWith("#");
        if (verdict == Alignment.Verdict.SHIFTED || comment) {
            rows.notes().add("Skipped", "row", "not lined up with the header's " + columns.size() + " columns", line);
            return;
        }
        if (verdict == Alignment.Verdict.ENDS_EARLY) {
            rows.notes().add("Read", "short row", "as if the last cells were empty", line);
        }
        Map<String, Datum> row = new LinkedHashMap<>();
        for (int column = 0; column < Math.max(columns.size(), cells.size()); column++) {
            Datum cell = column < cells.size() ? new Datum.Text(cells.get(column)) : Datum.Text.NOTHING;
            if (column < columns.size()) {
                row.put(columns.get(column), cell);
            } else if (!cell.isBlank()) {
                row.put("Column " + (column + 1), cell);
            }
        }
        rows.add(new Row(line, row));
    }
}
