package parlour.cli.story;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import parlour.app.Checkers;
import parlour.cli.Console;
import parlour.cli.FormatOption;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.check.Progress;
import parlour.story.check.Report;
import parlour.story.files.StoryFiles;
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
    private static final long COMPILER_STACK = 16 << 20;

    /** A cold compiler may take longer than a very short limit, and a small story is still worth a verdict then. */
    private static final Duration LEAST_COMPILE = Duration.ofMillis(1250);

    private static final Duration LEAST_SEARCH = Duration.ofMillis(250);

    private final Console console;

    @Spec
    private CommandSpec spec;

    @Mixin
    private StoryArgument story;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "How long to take, compiling included, before giving a partial verdict (default: 10).")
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
        long deadline = System.nanoTime() + (long) (seconds * 1e9);
        StoryFile file = story.locate();
        Report report = checkBy(deadline, file.files());
        if (format.isJson()) {
            console.json(new ReportJson(report).json());
        } else {
            new ReportText(console, report).print(story.typed());
        }
        return report.passed() ? 0 : 1;
    }

    /** The compiler cannot be stopped, so it works on a thread that can be left behind. */
    private Report checkBy(long deadline, StoryFiles files) {
        console.progress("Compiling…");
        FutureTask<Compilation> compiling = new FutureTask<>(() -> Ink.compile(files));
        Thread compiler = new Thread(null, compiling, "compiler", COMPILER_STACK);
        compiler.setDaemon(true);
        compiler.start();
        try {
            Compilation compilation = compiling.get(
                    Math.max(deadline - System.nanoTime(), LEAST_COMPILE.toNanos()), TimeUnit.NANOSECONDS);
            Duration left = Duration.ofNanos(
                    Math.max(deadline - System.nanoTime(), Math.min((long) (seconds * 1e9), LEAST_SEARCH.toNanos())));
            return Checkers.alone(left).watchedBy(this::show).check(compilation);
        } catch (TimeoutException late) {
            return Report.uncompiled();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return Report.uncompiled();
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof RuntimeException refusal) {
                throw refusal;
            }
            throw (Error) Objects.requireNonNull(failed.getCause());
        }
    }

    private void show(Progress progress) {
        console.progress("Checking: " + Plural.of(progress.states(), "state") + ", " + progress.percent()
                + "% of the text reached");
    }
}
