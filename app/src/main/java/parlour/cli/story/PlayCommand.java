package parlour.cli.story;

import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import parlour.app.TerminalSave;
import parlour.cli.Console;
import parlour.cli.LibraryOption;
import parlour.story.play.Cover;
import parlour.story.play.Game;
import parlour.story.play.PlayPath;
import parlour.story.play.Prompt;
import parlour.story.play.Resumed;
import parlour.story.play.Story;
import parlour.text.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code parlour story play}. */
@Command(
        name = "play",
        description = "Play a story. Your game is saved after every move.",
        footer = {
            "",
            "Examples:",
            "  parlour story play",
            "  parlour story play gull-rock --resume",
            "  parlour story play cave.ink --path 1,2,2"
        })
final class PlayCommand implements Callable<Integer> {
    private final Console console;
    private final Narrator narrator;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "STORY",
            arity = "0..1",
            description = StoryArgument.HELP + " Granny's Garden if none is named.")
    private String argument = "grannys-garden";

    @Option(
            names = "--pace",
            paramLabel = "SECONDS",
            description = "The wait between lines, or 0 for none (default: the story's own).")
    private @Nullable Double pace;

    @Option(names = "--seed", paramLabel = "N", description = "Get the same luck every time.")
    private long seed = new SplittableRandom().nextLong();

    @Option(names = "--resume", description = "Carry on from your saved game.")
    private boolean resume;

    @Option(
            names = "--path",
            paramLabel = "PATH",
            description = "Replay a path from \"story check\", then play on. Nothing is saved.")
    private @Nullable String path;

    @Option(
            names = "--raw",
            description = "Play as ink's own player does: print the tags and read numbers. Nothing is saved.")
    private boolean raw;

    @Mixin
    private LibraryOption library;

    PlayCommand(Console console) {
        this.console = console;
        this.narrator = new Narrator(console);
    }

    @Override
    public Integer call() {
        checkOptions();
        PlayPath steps = PlayPath.parse(path == null ? "" : path);
        StoryFile file = StoryFile.locate(argument, library.open(), console);
        if (raw) {
            new RawPlayer(console, file.compile()).play(seed, steps);
            return 0;
        }
        Story story = Story.of(file.compile());
        Duration wait = pace == null ? story.cover().pace() : Duration.ofMillis(Math.round(pace * 1000));
        Optional<TerminalSave> save = file.entry()
                .filter(entry -> path == null)
                .map(entry -> new TerminalSave(console.home(), entry, console::notice));
        Game first = path == null ? begin(story, save, wait) : replay(story, steps);
        Game last = new TerminalPlayer(console, wait, game -> save.ifPresent(slot -> slot.keep(game))).play(first);
        return last.current().prompt() instanceof Prompt.Failed ? 1 : 0;
    }

    private void checkOptions() {
        if (pace != null && !(pace >= 0 && pace <= Cover.SLOWEST_PACE)) {
            throw new ParameterException(spec.commandLine(), "--pace is from 0 to " + Cover.SLOWEST_PACE + " seconds.");
        }
        if (resume && (raw || path != null || argument.equals("-"))) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--resume does not go with --raw, --path or standard input, which are never saved.");
        }
    }

    private Game begin(Story story, Optional<TerminalSave> save, Duration wait) {
        Optional<Resumed> resumed = save.filter(slot -> resume).flatMap(slot -> slot.resume(story));
        narrator.introduce(story.cover());
        if (resume) {
            console.notice(resumed.map(
                            found -> found.notice().map(Message::toString).orElse("Carrying on where you left off."))
                    .orElse("There is no saved game of this story, so it starts from the beginning."));
        } else if (console.isTerminal()
                && save.filter(slot -> slot.isUnfinished(story)).isPresent()) {
            console.notice("You have a saved game. To carry on with it, type :quit and add --resume to the command.\n");
        }
        Game game = resumed.map(Resumed::game).orElseGet(() -> Game.start(story, seed));
        narrator.tell(game.current(), resumed.isPresent() ? Duration.ZERO : wait);
        game.hint().map(Message::toString).ifPresent(console::notice);
        return game;
    }

    private Game replay(Story story, PlayPath steps) {
        narrator.introduce(story.cover());
        return steps.play(story, seed, game -> {
            if (game.moves() > 0) {
                narrator.echo(game.current().answer());
            }
            narrator.tell(game.current(), Duration.ZERO);
            return true;
        });
    }
}
