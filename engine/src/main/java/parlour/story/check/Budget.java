package parlour.story.check;

import java.time.Duration;

/**
 * The most that one check may spend. Running out of any part makes its verdict partial.
 *
 * @param states how many different states it may remember
 * @param bytes roughly how much memory it may hold
 */
public record Budget(Duration time, int states, long bytes) {
    private static final int MOST_STATES = 200_000_000;

    /** For a check that has the process to itself, and so may fill half of the heap. */
    public static Budget alone(Duration time, long heap) {
        return new Budget(time, MOST_STATES, heap / 2);
    }

    /** For one of several checks in a server, which holds at most 32 MB and less in a small heap. */
    public static Budget shared(Duration time, long heap) {
        return new Budget(time, 250_000, Math.min(32 << 20, heap / 16));
    }
}
