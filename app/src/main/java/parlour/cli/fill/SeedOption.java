package parlour.cli.fill;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import parlour.fill.Seeds;
import picocli.CommandLine.Option;

/** The {@code --seed} option. */
final class SeedOption {
    @Option(names = "--seed", paramLabel = "N", description = "Make the same random choices each time.")
    private @Nullable Long seed;

    Random random() {
        return seed == null ? new Random() : Seeds.random(seed);
    }
}
