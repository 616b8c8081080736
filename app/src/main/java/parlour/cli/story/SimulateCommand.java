package parlour.cli.story;

import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.cli.FormatOption;
import parlour.cli.Style;
import parlour.cli.Styled;
import parlour.story.play.Ending;
import parlour.story.simulate.Simulation;
import parlour.story.simulate.Tally;
import parlour.text.Json;
import parlour.text.Plural;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code parlour story simulate}. */
@Command(
        name = "simulate",
        description = "Play a story many times at random, and count its endings.",
        footer = {"", "Example:", "  parlour story simulate grannys-garden --runs 10000 --seed 1"})
final class SimulateCommand implements Runnable {
    private static final int USUAL_SECONDS = 10;

    private final Console console;

    @Spec
    private CommandSpec spec;

    @Mixin
    private StoryArgument story;

    @Option(names = "--runs", paramLabel = "N", description = "How many games to play (default: 1000).")
    private int runs = 1000;

    @Option(names = "--seed", paramLabel = "N", description = "Play the same games each time.")
    private long seed = new SplittableRandom().nextInt(1_000_000);

    @Option(
            names = "--max-choices",
            paramLabel = "N",
            description = "Give up on a game after this many choices (default: 1000).")
    private int mostChoices = 1000;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Stop after this long, and count the games so far (default: 10, or no limit with --runs).")
    private @Nullable Double seconds;

    @Mixin
    private FormatOption format;

    SimulateCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (runs < 1 || mostChoices < 1) {
            throw new ParameterException(
                    spec.commandLine(), (runs < 1 ? "--runs" : "--max-choices") + " must be at least 1.");
        }
        if (seconds != null && !(seconds > 0)) {
            throw new ParameterException(spec.commandLine(), "--time-limit must be more than 0.");
        }
        // A number of games that was asked for is played in full, so that a seed always gives the same result.
        boolean isCounted = spec.commandLine().getParseResult().hasMatchedOption("--runs");
        double limit = seconds != null ? seconds : isCounted ? Double.POSITIVE_INFINITY : USUAL_SECONDS;
        long start = System.nanoTime();
        BooleanSupplier hasTime = () -> System.nanoTime() - start < limit * 1e9;
        Simulation simulation = new Simulation(story.locate().compile(), seed, mostChoices);
        for (int played = 0; played < runs && simulation.play(played == 0 ? () -> true : hasTime); played++) {
            console.progress("Playing: " + Plural.grouped(played + 1L) + " of " + Plural.of(runs, "game"));
        }
        Tally tally = simulation.tally();
        if (format.isJson()) {
            console.json(json(tally));
        } else {
            print(tally);
        }
        if (tally.runs() < runs) {
            console.notice("Time ran out after " + Plural.grouped(tally.runs()) + " of " + Plural.of(runs, "game")
                    + ". For all of them, add --runs " + runs
                    + (seconds == null ? "." : " and leave out --time-limit."));
        }
    }

    private void print(Tally tally) {
        String average = String.format(Locale.ROOT, "%.1f", (double) tally.choices() / tally.runs());
        console.say(Style.BOLD
                .on(Plural.of(tally.runs(), "random game"))
                .then(" with seed " + seed + ", averaging " + average + " choices"));
        for (Tally.Ended ended : tally.endings()) {
            Ending ending = ended.ending();
            String name = ending.announcement()
                    + (ending.name().isEmpty() && !ended.scene().isEmpty() ? ", in " + ended.scene() : "");
            row(tally, ended.runs(), Styled.plain(name).then(Style.DIM.on(" (" + ended.position() + ")")));
        }
        for (Tally.Failed failed : tally.failures()) {
            row(
                    tally,
                    failed.runs(),
                    Style.BAD
                            .on("Failed")
                            .then(" at " + failed.diagnostic().position() + ": "
                                    + failed.diagnostic().message()));
        }
        if (tally.unfinished() > 0) {
            row(tally, tally.unfinished(), Styled.plain("Still going after " + Plural.of(mostChoices, "choice")));
        }
        if (tally.failed() > 0) {
            console.notice("\"parlour story check\" shows the way to each failure.");
        }
    }

    private void row(Tally tally, int games, Styled what) {
        String width = "%" + (Plural.grouped(tally.runs()).length() + 2) + "s";
        String figures =
                String.format(Locale.ROOT, width + " %6.1f%%  ", Plural.grouped(games), 100.0 * games / tally.runs());
        console.say(Styled.plain(figures).then(what), figures.length());
    }

    private Object json(Tally tally) {
        return Json.object(
                "runs", tally.runs(),
                "seed", seed,
                "endings", tally.endings().stream().map(SimulateCommand::json).toList(),
                "failed", tally.failed(),
                "failures", tally.failures().stream().map(SimulateCommand::json).toList(),
                "unfinished", tally.unfinished());
    }

    private static Object json(Tally.Ended ended) {
        return Json.object(
                "name", ended.ending().name(),
                "kind", ended.ending().kind(),
                "file", ended.position().file(),
                "line", ended.position().line(),
                "runs", ended.runs());
    }

    private static Object json(Tally.Failed failed) {
        return Json.object(
                "message", failed.diagnostic().message(),
                "file", failed.diagnostic().position().file(),
                "line", failed.diagnostic().position().line(),
                "runs", failed.runs());
    }
}
