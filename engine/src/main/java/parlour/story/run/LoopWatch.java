package parlour.story.run;

import java.util.OptionalInt;

/** Picks the divert to blame for an endless loop, so that it is the same one wherever the budget happens to run out. */
final class LoopWatch {
    private static final long NONE = Long.MAX_VALUE;

    // The turn is cut into spans that double in length. The last two hold the loop, and not what led up to it.
    private long spanEnd = 1;
    private long lastStep;
    private long best = NONE;
    private long bestBefore = NONE;

    /** Notes a divert that the author wrote. The outermost is preferred, and then the first in the story. */
    void diverted(int address, int depth, long step) {
        if (step >= spanEnd) {
            bestBefore = step >= 2 * spanEnd ? NONE : best;
            best = NONE;
            spanEnd = 2 * Long.highestOneBit(step);
        }
        best = Math.min(best, (long) depth << Integer.SIZE | address);
        lastStep = step;
    }

    /** The divert to blame after so many steps, unless there has been none lately. */
    OptionalInt culprit(long steps) {
        return best != NONE && lastStep > steps / 2 && bestBefore != NONE
                ? OptionalInt.of((int) Math.min(best, bestBefore))
                : OptionalInt.empty();
    }
}
