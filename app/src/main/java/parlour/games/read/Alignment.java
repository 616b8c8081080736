package parlour.games.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Judges the rows of a text table that have more or fewer cells than its header. Empty cells added or dropped at the
 * end do no harm; a separator added or dropped in the middle would put every later cell under the wrong heading.
 */
final class Alignment {
    enum Verdict {
        FITS,
        ENDS_EARLY,
        SHIFTED
    }

    private final int width;
    private final int usualWidth;
    private final List<Set<String>> seen = new ArrayList<>();
    private final List<Set<Boolean>> startsWithDigit = new ArrayList<>();
    private boolean writesEmptyEnds;

    /** Learns what belongs in each column from those of the first rows that have the right number of cells. */
    Alignment(int width, List<List<String>> sample) {
        this.width = width;
        this.usualWidth = Header.usualWidth(sample);
        for (int column = 0; column < width; column++) {
            seen.add(new HashSet<>());
            startsWithDigit.add(new HashSet<>());
        }
        for (List<String> row : sample) {
            if (row.size() == width) {
                writesEmptyEnds |= row.get(width - 1).isBlank();
                for (int column = 0; column < width; column++) {
                    String cell = row.get(column).strip();
                    if (!cell.isEmpty()) {
                        seen.get(column).add(cell);
                        startsWithDigit.get(column).add(Character.isDigit(cell.charAt(0)));
                    }
                }
            }
        }
    }

    Verdict of(List<String> row) {
        if (row.size() == width) {
            return Verdict.FITS;
        }
        if (row.size() > width) {
            boolean padded = row.size() == usualWidth && Header.trimmed(row).size() <= width;
            boolean stray = Header.trimmed(row).size() <= width && !writesEmptyEnds && belongs(row);
            return padded || stray ? Verdict.FITS : Verdict.SHIFTED;
        }
        // A program that writes the empty cells at the end of other rows would have written these too.
        return (row.size() == 1 || !writesEmptyEnds) && belongs(row) ? Verdict.ENDS_EARLY : Verdict.SHIFTED;
    }

    private boolean belongs(List<String> row) {
        for (int column = 1; column < Math.min(row.size(), width); column++) {
            String cell = row.get(column).strip();
            if (cell.isEmpty() || seen.get(column).contains(cell)) {
                continue;
            }
            int from = Math.max(0, Math.min(width - 1, column + width - row.size()));
            boolean digit = Character.isDigit(cell.charAt(0));
            Set<Boolean> here = startsWithDigit.get(column);
            if (seen.get(from).contains(cell)
                    || (here.equals(Set.of(!digit)) && startsWithDigit.get(from).contains(digit))) {
                return false;
            }
        }
        return true;
    }
}
