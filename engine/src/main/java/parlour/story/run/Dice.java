package parlour.story.run;

import parlour.text.SplitMix;

/** The one source of chance in a story. A journal records what it gives, and a search tries all that it could give. */
@FunctionalInterface
public interface Dice {
    /** A number within the draw's bounds. */
    int roll(Draw draw);

    /** Fair dice that give the same numbers for the same seed. They are for one thread. */
    static Dice seeded(long seed) {
        SplitMix random = new SplitMix(seed);
        return draw -> (int) random.nextLong(draw.min(), draw.max() + 1L);
    }
}
