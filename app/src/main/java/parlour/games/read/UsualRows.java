package parlour.games.read;

import java.util.ArrayList;
import java.util.List;
import parlour.games.CatalogBuilder;
import parlour.games.CatalogBuilder.Spelt;
import parlour.games.ColumnCells;
import parlour.games.Folding;

/**
 * Adds the ordinary rows of a long CSV file straight to a catalogue. Each different cell is read once, by the same
 * {@link ColumnMapping} as any other, and a row that needs judging is left for {@link Table}.
 */
final class UsualRows {
    /** What a cell of tags holds, and whether any of them is more than a number. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Tagged(Spelt[] tags, boolean worded) {}

    private record Kept(ColumnCells column, CellMemory<Integer> codes) {}

    private final CatalogBuilder builder;
    private final int width;
    private final int nameColumn;
    private final String nameHeading;
    private final List<CellMemory<Tagged>> tagColumns = new ArrayList<>();
    private final List<Kept> kept = new ArrayList<>();
    private final Tagged[] found;

    UsualRows(List<String> columns, List<String> headings, ColumnMapping mapping, CatalogBuilder builder) {
        this.builder = builder;
        this.width = columns.size();
        this.nameColumn = columns.indexOf(mapping.nameColumn());
        this.nameHeading = nameColumn >= 0 && nameColumn < headings.size() ? headings.get(nameColumn) : "";
        for (int at = 0; at < width; at++) {
            String column = columns.get(at);
            if (mapping.givesTags(column)) {
                tagColumns.add(new CellMemory<>(at, cell -> tagged(mapping.tags(column, new Datum.Text(cell)))));
            } else if (mapping.keeps(column)) {
                ColumnCells cells = builder.column(column);
                kept.add(new Kept(
                        cells, new CellMemory<>(at, cell -> cells.codeOf(ColumnMapping.text(new Datum.Text(cell))))));
            }
        }
        this.found = new Tagged[tagColumns.size()];
    }

    /** Adds a row, unless it may be out of line, too long, nameless, the header again, a rule or a total. */
    boolean add(CsvRow row) {
        if (row.size() != width || nameColumn < 0 || row.start(width) > Input.RECORD_LIMIT / 2) {
            return false;
        }
        int length = row.start(nameColumn + 1) - row.start(nameColumn);
        char first = length == 0 ? ' ' : row.chars()[row.start(nameColumn)];
        boolean plain = first < 0x80 && Character.isLetterOrDigit(first);
        if ((!plain
                        && (" -:`".indexOf(first) >= 0
                                || Folding.tidy(row.cell(nameColumn)).isEmpty()))
                || (mayBeTheHeading(first, length) && row.cell(nameColumn).equals(nameHeading))) {
            return false;
        }
        boolean worded = false;
        for (int column = 0; column < found.length; column++) {
            found[column] = tagColumns.get(column).of(row);
            worded |= found[column].worded();
        }
        if (!worded && ColumnWords.isIn("totals", row.cell(nameColumn))) {
            return false;
        }
        builder.add(row.bytes(nameColumn), 0, length);
        for (Tagged cell : found) {
            for (Spelt tag : cell.tags()) {
                builder.tag(tag);
            }
        }
        for (int column = 0; column < kept.size(); column++) {
            builder.cell(kept.get(column).column(), kept.get(column).codes().of(row));
        }
        return true;
    }

    private boolean mayBeTheHeading(char first, int length) {
        return length >= nameHeading.length()
                && length <= nameHeading.length() * 3
                && (first >= 0x80 || first == nameHeading.charAt(0));
    }

    private Tagged tagged(List<String> tags) {
        Spelt[] spelt = new Spelt[tags.size()];
        boolean worded = false;
        for (int i = 0; i < spelt.length; i++) {
            spelt[i] = builder.spelt(tags.get(i));
            worded = worded || !ColumnWords.isCode(tags.get(i));
        }
        return new Tagged(spelt, worded);
    }
}
