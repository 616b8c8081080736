package parlour.games.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.games.Folding;

/**
 * The row of a table that names its columns, which may lie beneath titles and notes.
 *
 * @param index where it is among the table's first rows
 * @param score how much it looks like a header; the higher the better
 */
record Header(int index, int score) {
    /** How many filled rows from the top it may be. */
    static final int REACH = 40;

    private static final int HAS_NAMES = 8;
    private static final int HAS_TAGS = 4;
    private static final int FILLS_THE_TABLE = 5;
    private static final int SEVERAL_CELLS = 2;
    private static final int PERFECT = HAS_NAMES + HAS_TAGS + FILLS_THE_TABLE + SEVERAL_CELLS;

    /** Whether no row could be likelier. */
    boolean isPerfect() {
        return score == PERFECT;
    }

    /** The likeliest of a table's first filled rows; the earliest, when several are as likely. */
    static Header among(List<List<String>> rows, ColumnRoles roles) {
        int width = usualWidth(rows.stream().map(Header::trimmed).toList());
        Header best = new Header(0, 0);
        for (int index = 0; index < Math.min(rows.size(), REACH) && !best.isPerfect(); index++) {
            List<String> cells = rows.get(index).stream()
                    .map(Folding::tidy)
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            boolean several = cells.size() > 1;
            boolean named = (several || width == 1) && cells.stream().anyMatch(roles::isName);
            boolean beneathAFullRow = best.score >= SEVERAL_CELLS + FILLS_THE_TABLE;
            boolean tagged =
                    several && (named || !beneathAFullRow) && cells.stream().anyMatch(roles::mayHoldTags);
            int score = (several ? SEVERAL_CELLS : 0) + (cells.size() * 2 > width ? FILLS_THE_TABLE : 0);
            // Beneath a full row, this may be a game called "Game" or one with the genre "Tag": it needs more proof.
            boolean sure = named
                    && (tagged || cells.stream().anyMatch(roles::isSureName))
                    && cells.stream().noneMatch(ColumnWords::isCode);
            if (sure || !beneathAFullRow) {
                score += (named ? HAS_NAMES : 0) + (tagged ? HAS_TAGS : 0);
            }
            if (score > best.score) {
                best = new Header(index, score);
            }
        }
        return best;
    }

    /** Whether any of its cells is a heading that we know. */
    boolean isRecognised() {
        return score > SEVERAL_CELLS + FILLS_THE_TABLE;
    }

    /** The commonest number of cells in a row; the larger, in a tie. */
    static int usualWidth(List<List<String>> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        rows.forEach(row -> counts.merge(row.size(), 1, Integer::sum));
        return counts.entrySet().stream()
                .max(Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** A row without the empty cells at its end. */
    static List<String> trimmed(List<String> cells) {
        int size = cells.size();
        while (size > 0 && cells.get(size - 1).isBlank()) {
            size--;
        }
        return cells.subList(0, size);
    }

    /** A name for each column, making one up where a heading is missing or used twice. */
    static List<String> names(List<String> headings) {
        List<String> names = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (String heading : headings) {
            String name = Folding.tidy(heading);
            if (name.isEmpty() || taken.contains(name)) {
                name = (name.isEmpty() ? "Column" : name) + " " + (names.size() + 1);
            }
            taken.add(name);
            names.add(name);
        }
        return names;
    }
}
