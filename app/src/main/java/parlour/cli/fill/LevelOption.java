package parlour.cli.fill;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import parlour.fill.cloze.ClozeLevel;
import picocli.CommandLine.Option;

/** The {@code --level} option. */
final class LevelOption {
    enum Choice {
        EASIER,
        STANDARD,
        HARDER,
        ALL
    }

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "The version of a cloze: easier, standard (the default), harder, or all three.")
    private @Nullable Choice choice;

    boolean given() {
        return choice != null;
    }

    List<ClozeLevel> levels() {
        return ClozeLevel.named(choice == null ? "" : choice.name().toLowerCase(Locale.ROOT));
    }
}
