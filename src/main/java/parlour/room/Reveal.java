package parlour.room;

/**
 * How far the sheets of a fill-in round have been shown.
 *
 * @param lines how many lines one sheet has
 * @param shown how many lines are out, counting on from one sheet to the next
 * @param approved whether the host has passed the words as they now stand; until then none is shown
 */
public record Reveal(int lines, int shown, boolean approved) {
    /** The sheet on the screen, from 0. */
    public int sheet() {
        return Math.max(0, shown - 1) / lines;
    }

    /** How many lines of that sheet are out. */
    public int linesOut() {
        return shown - sheet() * lines;
    }

    Reveal at(int line) {
        return new Reveal(lines, line, true);
    }

    Reveal paused() {
        return new Reveal(lines, shown, false);
    }
}
