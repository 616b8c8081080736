package parlour.room;

import java.util.List;

/**
 * How far the sheets of a fill-in round have been shown.
 *
 * @param lines how many lines each sheet has, which is known only once its words are
 * @param shown how many lines are out, counting on from one sheet to the next
 * @param approved whether the host has passed the words as they now stand; until then none is shown
 */
public record Reveal(List<Integer> lines, int shown, boolean approved) {
    static final Reveal NOT_BEGUN = new Reveal(List.of(), 0, false);

    public Reveal {
        lines = List.copyOf(lines);
    }

    /** The sheet on the screen, from 0. */
    public int sheet() {
        int sheet = 0;
        while (linesBefore(sheet + 1) < shown) {
            sheet++;
        }
        return sheet;
    }

    /** How many lines of that sheet are out. */
    public int linesOut() {
        return shown - linesBefore(sheet());
    }

    /** How many lines of that sheet are still to come. */
    public int linesLeft() {
        return linesBefore(sheet() + 1) - shown;
    }

    int total() {
        return linesBefore(lines.size());
    }

    Reveal moved(int by) {
        return new Reveal(lines, (int) Math.max(1, Math.min((long) shown + by, total())), approved);
    }

    Reveal paused() {
        return new Reveal(lines, shown, false);
    }

    private int linesBefore(int sheet) {
        return lines.stream().limit(sheet).mapToInt(Integer::intValue).sum();
    }
}
