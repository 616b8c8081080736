package parlour.cli.story;

import java.time.Duration;
import java.util.concurrent.Callable;
import parlour.app.Checkers;
import parlour.cli.Console;
import parlour.cli.FormatOption;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.check.Progress;
import parlour.story.check.Report;
import parlour.text.Plural;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code parlour story check}. */
@Command(
        name = "check",
        description = {
            "Try every way through a story, and list its endings and its problems.",
            "The exit status is 1 if there is any problem worse than a warning."
        },
        footer = {"", "Example:", "  parlour story check cave.ink --time-limit 60"})
final class CheckCommand implements Callable<Integer> {
    private static final int LONGEST_SECONDS = 86_400;

    private final Console console;

    @Spec
    private CommandSpec spec;

    @Mixin
    private StoryArgument story;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "How long to search before giving a partial verdict (default: 10).")
    private double seconds = 10;

    @Mixin
    private FormatOption format;

    CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        if (!(seconds > 0 && seconds <= LONGEST_SECONDS)) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--time-limit is more than 0 and at most " + Plural.of(LONGEST_SECONDS, "second") + ".");
        }
        Compilation compilation = Ink.compile(story.locate().files());
        Report report = Checkers.alone(Duration.ofNanos((long) (seconds * 1e9)))
                .watchedBy(this::show)
                .check(compilation);
        if (format.isJson()) {
            console.json(json -> ReportJson.write(report, json));
        } else {
            new ReportText(console, compilation.program()).print(report, story.typed());
        }
        return report.passed() ? 0 : 1;
    }

    private void show(Progress progress) {
        console.progress("Checking: " + Plural.of(progress.states(), "state") + ", " + progress.percent()
                + "% of the text reached");
    }
}
