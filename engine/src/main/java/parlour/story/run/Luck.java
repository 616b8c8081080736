package parlour.story.run;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;

/**
 * What a state remembers of chance.
 *
 * @param dealt for each shuffle, a bit for each part that has come up this time round
 * @param seed where the story's own sequence of numbers has got to, once it has called SEED_RANDOM
 */
record Luck(List<BigInteger> dealt, OptionalLong seed) {
    static Luck fresh(int shuffles) {
        return new Luck(Collections.nCopies(shuffles, BigInteger.ZERO), OptionalLong.empty());
    }

    Luck withDealt(int shuffle, BigInteger cards) {
        List<BigInteger> changed = new ArrayList<>(dealt);
        changed.set(shuffle, cards);
        return new Luck(changed, seed);
    }

    Luck withSeed(long next) {
        return new Luck(dealt, OptionalLong.of(next));
    }
}
