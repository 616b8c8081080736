package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class SplitMixTest {
    @Property(seed = "1", tries = 2_000)
    void givesTheNumbersThatReleasedSavesWereMadeWith(
            @ForAll long seed,
            @ForAll int origin,
            @ForAll @IntRange(min = 1) int size,
            @ForAll @LongRange(min = 1) long large) {
        SplitMix ours = new SplitMix(seed);
        SplittableRandom java = new SplittableRandom(seed);
        for (int splits = 0; splits < 3; splits++) {
            assertThat(ours.nextLong()).isEqualTo(java.nextLong());
            assertThat(ours.nextInt()).isEqualTo(java.nextInt());
            assertThat(ours.nextInt(size)).isEqualTo(java.nextInt(size));
            assertThat(ours.nextInt(-size, 0)).isEqualTo(java.nextInt(-size, 0));
            assertThat(ours.nextLong(large)).isEqualTo(java.nextLong(large));
            assertThat(ours.nextLong(origin, (long) origin + size))
                    .isEqualTo(java.nextLong(origin, (long) origin + size));
            assertThat(ours.nextBoolean()).isEqualTo(java.nextBoolean());
            assertThat(ours.nextDouble()).isEqualTo(java.nextDouble());
            ours = ours.split();
            java = java.split();
        }
    }
}
