package parlour.cli.story;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.app.Checkers;
import parlour.cli.Console;
import parlour.cli.OutputFile;
import parlour.story.chart.Detail;
import parlour.story.check.Report;
import parlour.story.map.StoryMap;
import parlour.story.program.Program;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code parlour story map}: draws a story's flowchart. */
@Command(
        name = "map",
        description = "Draw a story as a flowchart, with its endings and problems marked.",
        footer = {
            "",
            "Examples:",
            "  parlour story map grannys-garden -o garden.svg",
            "  parlour story map cave.ink --detail knots -o cave.mmd"
        })
final class MapCommand implements Runnable {
    private static final Duration CHECK_TIME = Duration.ofSeconds(5);

    enum Format {
        SVG,
        MERMAID
    }

    private final Console console;

    @Spec
    private CommandSpec spec;

    @Mixin
    private StoryArgument story;

    @Mixin
    private OutputFile output;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "svg or mermaid. By default, mermaid for a .mmd file and otherwise svg.")
    private @Nullable Format format;

    @Option(
            names = "--detail",
            paramLabel = "DETAIL",
            description =
                    "What a box stands for: choices, scenes or knots. The finest that is easy to read by default.")
    private @Nullable Detail detail;

    MapCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Format chosen = format == null ? formatOfFile() : format;
        StoryFile file = story.locate();
        Program program = file.compile();
        console.progress("Checking the story…");
        Report report = Checkers.alone(CHECK_TIME).check(program);
        StoryMap map = StoryMap.of(program, report, Optional.ofNullable(detail)).named(file.name());
        byte[] drawn = (chosen == Format.SVG ? map.svg() : map.mermaid()).getBytes(StandardCharsets.UTF_8);
        // Nobody wants a picture's markup on their screen.
        boolean toFile = chosen == Format.SVG && console.isTerminal();
        output.write(console, toFile ? Path.of(file.name() + ".svg") : null, out -> out.write(drawn));
        if (!report.passed() || !report.complete()) {
            console.notice(
                    report.verdict() + " For more, run: parlour story check " + StoryArgument.forShell(story.typed()));
        }
    }

    private Format formatOfFile() {
        String name = output.named()
                .map(path -> String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT))
                .orElse("");
        if (name.endsWith(".mmd") || name.endsWith(".mermaid")) {
            return Format.MERMAID;
        }
        if (name.contains(".") && !name.endsWith(".svg")) {
            throw new ParameterException(
                    spec.commandLine(),
                    "A map is a .svg picture or a .mmd Mermaid file, so it cannot be " + name + ".");
        }
        return Format.SVG;
    }
}
