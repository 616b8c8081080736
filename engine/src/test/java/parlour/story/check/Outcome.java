package parlour.story.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import parlour.story.play.Ending;
import parlour.story.play.Game;
import parlour.story.play.PlayPath;
import parlour.story.play.Prompt;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.Position;

/** Names endings and problems so that searches can be compared, and replays the paths to them. */
final class Outcome {
    private Outcome() {}

    /** A checker whose clock ticks once a move, so that it does the same on any machine. */
    static Checker checker(int moves) {
        return checker(new Budget(Duration.ofNanos(moves), Integer.MAX_VALUE, 200 << 20));
    }

    static Checker checker(Budget budget) {
        return new Checker(budget, new AtomicLong()::incrementAndGet);
    }

    /** An ending goes by its name only if that is written out in the story. */
    static String of(Story story, Ending ending, Position position) {
        return "ending " + position + " " + (story.endings().contains(ending) ? ending.announcement() : "");
    }

    /** An endless loop goes by no line, because any of those in the loop is right. */
    static String of(Problem.Kind kind, Position position) {
        return kind == Problem.Kind.ENDLESS_LOOP ? kind.id() : kind.id() + " " + position;
    }

    static Problem.Kind kind(Stop stop) {
        return switch (stop) {
            case OUT_OF_CONTENT -> Problem.Kind.DEAD_END;
            case BUDGET -> Problem.Kind.ENDLESS_LOOP;
            default -> Problem.Kind.RUNTIME_ERROR;
        };
    }

    static Position question(Program program, Step turn) {
        return program.position(
                turn.choices().isEmpty()
                        ? turn.lines().get(turn.lines().size() - 1).address()
                        : turn.choices().get(0).address());
    }

    /** The last turn of a path, played by the bare runtime. */
    static Step follow(Program program, PlayPath path) {
        Runner runner = new Runner(program);
        Dice dice = path.dice(Dice.seeded(1));
        Step turn = runner.start(dice);
        for (int number : path.choices()) {
            turn = runner.choose(turn.state(), number - 1, dice);
        }
        return turn;
    }

    /** Plays every path in a report as {@code story play --path} would, from its printed form. */
    static void assertPathsReplay(Program program, Report report) {
        Story story = Story.of(program);
        for (Finish finish : report.endings()) {
            assertThat(replay(story, finish.path())).isEqualTo(new Prompt.Ended(finish.ending()));
            assertThat(program.position(follow(program, finish.path()).address()))
                    .isEqualTo(finish.position());
        }
        for (Problem problem : report.problems()) {
            assertThat(problem.path().isEmpty())
                    .isEqualTo(
                            problem.kind() == Problem.Kind.UNREACHABLE || problem.kind() == Problem.Kind.NOTHING_SHOWN);
            problem.path().ifPresent(path -> {
                Prompt prompt = replay(story, path);
                switch (problem.kind()) {
                    case TRAP -> assertThat(prompt.isOver()).isFalse();
                    case ENDLESS_LOOP ->
                        assertThat(follow(program, path).stop()).isEqualTo(Stop.BUDGET);
                    case DEAD_END -> {
                        Step last = follow(program, path);
                        assertThat(last.stop() == Stop.OUT_OF_CONTENT || Mover.ranOutQuietly(program, last))
                                .isTrue();
                        assertThat(program.position(last.address())).isEqualTo(problem.position());
                        assertThat(prompt.isOver()).isTrue();
                    }
                    default -> assertThat(prompt).isEqualTo(new Prompt.Failed(problem.diagnostic()));
                }
                assertThat(Directions.along(path, program))
                        .hasSize(path.choices().size() + path.draws().size());
            });
        }
    }

    private static Prompt replay(Story story, PlayPath path) {
        Game game = PlayPath.parse(path.toString()).play(story, 1);
        return game.current().prompt();
    }
}
