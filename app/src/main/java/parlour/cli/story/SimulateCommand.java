package parlour.cli.story;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Locale;
import java.util.SplittableRandom;
import parlour.cli.Console;
import parlour.cli.FormatOption;
import parlour.cli.Style;
import parlour.cli.Styled;
import parlour.story.play.Ending;
import parlour.story.simulate.Simulation;
import parlour.story.simulate.Tally;
import parlour.text.Plural;
import parlour.text.Position;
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
        Simulation simulation = new Simulation(story.locate().compile(), seed, mostChoices);
        int percent = -1;
        for (int played = 0; played < runs; played++) {
            if (100L * played / runs > percent) {
                percent = (int) (100L * played / runs);
                console.progress("Playing: " + percent + "%");
            }
            simulation.play();
        }
        Tally tally = simulation.tally();
        if (format.isJson()) {
            console.json(json -> write(tally, json));
        } else {
            print(tally);
        }
    }

    private void print(Tally tally) {
        String average = String.format(Locale.ROOT, "%.1f", (double) tally.choices() / runs);
        console.say(Style.BOLD
                .on(Plural.of(runs, "random game"))
                .then(" with seed " + seed + ", averaging " + average + " choices"));
        for (Tally.Ended ended : tally.endings()) {
            Ending ending = ended.ending();
            String name = ending.announcement()
                    + (ending.name().isEmpty() && !ended.scene().isEmpty() ? ", in " + ended.scene() : "");
            row(ended.runs(), Styled.plain(name).then(Style.DIM.on(" (" + ended.position() + ")")));
        }
        for (Tally.Failed failed : tally.failures()) {
            row(
                    failed.runs(),
                    Style.BAD
                            .on("Failed")
                            .then(" at " + failed.diagnostic().position() + ": "
                                    + failed.diagnostic().message()));
        }
        if (tally.unfinished() > 0) {
            row(tally.unfinished(), Styled.plain("Still going after " + Plural.of(mostChoices, "choice")));
        }
        if (tally.failed() > 0) {
            console.notice("\"parlour story check\" shows the way to each failure.");
        }
    }

    private void row(int games, Styled what) {
        String width = "%" + (Plural.grouped(runs).length() + 2) + "s";
        String figures = String.format(Locale.ROOT, width + " %6.1f%%  ", Plural.grouped(games), 100.0 * games / runs);
        console.say(Styled.plain(figures).then(what), figures.length());
    }

    private void write(Tally tally, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("runs", tally.runs());
        json.writeNumberField("seed", seed);
        json.writeArrayFieldStart("endings");
        for (Tally.Ended ended : tally.endings()) {
            json.writeStartObject();
            json.writeStringField("name", ended.ending().name());
            json.writeStringField("kind", ended.ending().kind().name().toLowerCase(Locale.ROOT));
            finish(ended.position(), ended.runs(), json);
        }
        json.writeEndArray();
        json.writeNumberField("failed", tally.failed());
        json.writeArrayFieldStart("failures");
        for (Tally.Failed failed : tally.failures()) {
            json.writeStartObject();
            json.writeStringField("message", failed.diagnostic().message());
            finish(failed.diagnostic().position(), failed.runs(), json);
        }
        json.writeEndArray();
        json.writeNumberField("unfinished", tally.unfinished());
        json.writeEndObject();
    }

    private static void finish(Position position, int games, JsonGenerator json) throws IOException {
        json.writeStringField("file", position.file());
        json.writeNumberField("line", position.line());
        json.writeNumberField("runs", games);
        json.writeEndObject();
    }
}
