package parlour.cli.fill;

import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} option. */
final class SeedOption {
    @Option(names = "--seed", paramLabel = "N", description = "Make the same random choices each time.")
    private @Nullable Long seed;

    Random random() {
        // Random's first draws hardly differ between seeds 1, 2 and 3 unless the seed is stirred first.
        return seed == null ? new Random() : new Random(new SplittableRandom(seed).nextLong());
    }
}
