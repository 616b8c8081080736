package parlour.fill;

import java.util.Random;
import parlour.text.SplitMix;

/** Turns the seed that a user types into random choices, the same in the terminal as in the browser. */
public final class Seeds {
    private Seeds() {}

    /** The choices for a seed. */
    public static Random random(long seed) {
        // Random's first draws hardly differ between seeds 1, 2 and 3 unless the seed is stirred first.
        return new Random(new SplitMix(seed).nextLong());
    }
}
