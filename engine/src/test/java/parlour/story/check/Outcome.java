package parlour.story.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import parlour.story.play.Answer;
import parlour.story.play.Ending;
import parlour.story.play.Game;
import parlour.story.play.PlayPath;
import parlour.story.play.Prompt;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.State;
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

    /** An ending goes by its name without the numbers, and without what follows "Named", which may have been typed. */
    static String of(Ending ending, Position position) {
        return "ending " + position + " "
                + ending.announcement().replaceAll("-?\\d+|Named.*", "").strip();
    }

    /** An endless loop goes by no line, because any of those in the loop is right. */
    static String of(Problem.Kind kind, Position position) {
        return kind == Problem.Kind.ENDLESS_LOOP ? kind.id() : kind.id() + " " + position;
    }

    static Problem.Kind kind(Stop stop) {
        return switch (stop) {
            case OUT_OF_CONTENT, CHOICES, DONE -> Problem.Kind.DEAD_END;
            case BUDGET -> Problem.Kind.ENDLESS_LOOP;
            default -> Problem.Kind.RUNTIME_ERROR;
        };
    }

    static Position question(Program program, Step turn) {
        return program.position(
                turn.choices().isEmpty()
                        ? turn.address()
                        : turn.choices().get(0).address());
    }

    /** The last turn of a path, played by the bare runtime. It stops at a request for text only if told to. */
    static Step follow(Program program, PlayPath path, Predicate<Step> stopsAt) {
        Story story = Story.of(program);
        Runner runner = story.runner();
        Dice dice = path.dice(Dice.seeded(1));
        Iterator<Integer> choices = path.choices().iterator();
        Iterator<String> answers = path.answers().iterator();
        Step turn = runner.start(dice);
        for (int asked = 0; asked < 1000; ) {
            if (story.promptAfter(turn) instanceof Prompt.Type type
                    && (choices.hasNext() || answers.hasNext() || !stopsAt.test(turn))) {
                String answer = answers.hasNext() ? answers.next() : "";
                turn = runner.resume(answer.isEmpty() ? turn.state() : typing(answer, type, turn.state()), dice);
                asked++;
            } else if (choices.hasNext()) {
                turn = runner.choose(turn.state(), choices.next() - 1, dice);
            } else {
                break;
            }
        }
        return turn;
    }

    static State typing(String answer, Prompt.Type prompt, State state) {
        assertThat(Answer.to(prompt, answer)).isEqualTo(new Answer.Typed(answer));
        Value held = state.variable(prompt.variable()).orElseThrow();
        return state.with(prompt.variable(), new Answer.Typed(answer).storedOver(held));
    }

    /** Plays every path in a report as {@code story play --path} would, from its printed form. */
    static void assertPathsReplay(Program program, Report report) {
        Story story = Story.of(program);
        for (Finish finish : report.endings()) {
            Step last = follow(program, finish.path(), turn -> false);
            assertThat(story.promptAfter(last)).isEqualTo(new Prompt.Ended(finish.ending()));
            assertThat(program.position(last.address())).isEqualTo(finish.position());
            if (!story.restarts(last)) {
                assertThat(replay(story, finish.path())).isEqualTo(new Prompt.Ended(finish.ending()));
            }
        }
        for (Problem problem : report.problems()) {
            if (!problem.kind().isWarning() && problem.kind() != Problem.Kind.NOTHING_SHOWN) {
                assertPathReplays(story, problem, problem.path().orElseThrow());
            }
        }
    }

    private static void assertPathReplays(Story story, Problem problem, PlayPath path) {
        Program program = story.program();
        Step last = follow(program, path, turn -> problem.kind() == Problem.Kind.TRAP);
        if (problem.kind() == Problem.Kind.TRAP) {
            assertThat(story.promptAfter(last).isOver()).isFalse();
            return;
        }
        assertThat(kind(last.stop())).isEqualTo(problem.kind());
        if (problem.kind() != Problem.Kind.ENDLESS_LOOP) {
            assertThat(question(program, last)).isEqualTo(problem.position());
            Prompt prompt = replay(story, path);
            assertThat(prompt.isOver()).isTrue();
            if (problem.kind() == Problem.Kind.RUNTIME_ERROR) {
                assertThat(((Prompt.Failed) prompt).problem().toString())
                        .isEqualTo(problem.diagnostic().toString());
            }
        }
    }

    private static Prompt replay(Story story, PlayPath path) {
        Game game = PlayPath.parse(path.toString()).play(story, 1, soFar -> true);
        return game.current().prompt();
    }
}
