package parlour.story.simulate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import parlour.story.check.slice.Answers;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.Ply;
import parlour.story.play.Ending;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Draw;
import parlour.story.run.Runner;
import parlour.story.run.State;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.Position;
import parlour.text.SplitMix;

/** Random games of one story, with every choice that can be picked as likely as any other. It is for one thread. */
public final class Simulation {
    /** How many turns that ran out of budget are remembered. */
    private static final int MOST_LOOPS = 1000;

    private static final int GO_ON = -1;

    private record Stopped(Position position, Ending ending, String scene) {}

    private record Attempt(State from, int choice) {}

    private final Story story;
    private final Program program;
    private final Runner runner;
    private final SplitMix random;
    private final int mostChoices;
    private final State initial;
    private final Map<Stopped, Integer> endings = new LinkedHashMap<>();
    private final Map<Position, Tally.Failed> failures = new LinkedHashMap<>();

    /** Finding an endless loop takes a whole budget of steps, so each is found once and not in every game. */
    private final Map<Attempt, Step> loops = new HashMap<>();

    private long draws;
    private int runs;
    private int unfinished;
    private long choices;

    /** Games that are the same for the same seed, and are given up after so many choices. */
    public Simulation(Program program, long seed, int mostChoices) {
        this.program = program;
        this.story = Story.of(program);
        this.runner = story.runner();
        this.random = new SplitMix(seed);
        this.mostChoices = mostChoices;
        this.initial = State.initial(program);
    }

    /** Plays one more game, and says whether it had time to. One that is cut short is not counted. */
    public boolean play(BooleanSupplier hasTime) {
        Step turn = play(new Attempt(initial, GO_ON));
        int made = 0;
        for (int answers = 0; made < mostChoices && answers < mostChoices; ) {
            Arrival arrival = Arrival.of(program, turn);
            if (!hasTime.getAsBoolean()) {
                return false;
            } else if (arrival == Arrival.CHOICES) {
                List<Ply> moves = Ply.among(turn.choices());
                turn = play(new Attempt(
                        turn.state(), moves.get(random.nextInt(moves.size())).index()));
                made++;
            } else if (arrival == Arrival.TYPING) {
                turn = play(new Attempt(answered(turn), GO_ON));
                answers++;
            } else {
                break;
            }
        }
        runs++;
        choices += made;
        count(turn);
        return true;
    }

    /** A variable is left as it is, unless no player could leave it so. */
    private State answered(Step asking) {
        int slot = Arrival.variableAsked(story, asking);
        Value held = asking.state().global(slot);
        return Answers.couldBeTyped(held)
                ? asking.state()
                : asking.state().with(program.globals().get(slot), Value.of(Answers.ANY));
    }

    private void count(Step last) {
        Arrival arrival = Arrival.of(program, last);
        int address = Arrival.address(last);
        if (arrival == Arrival.ENDING) {
            Stopped stopped = new Stopped(
                    program.position(address),
                    Ending.of(last.lines()),
                    program.sceneAt(address).name());
            endings.merge(stopped, 1, Integer::sum);
        } else if (arrival.isFinal()) {
            failures.merge(
                    program.position(address),
                    new Tally.Failed(program.diagnostic(address, Arrival.failure(last)), 1),
                    (first, next) -> new Tally.Failed(first.diagnostic(), first.runs() + 1));
        } else {
            unfinished++;
        }
    }

    /** How the games so far turned out. */
    public Tally tally() {
        List<Tally.Ended> ended = endings.entrySet().stream()
                .map(entry -> new Tally.Ended(
                        entry.getKey().ending, entry.getKey().position, entry.getKey().scene, entry.getValue()))
                .sorted(Comparator.comparingInt(Tally.Ended::runs).reversed())
                .toList();
        List<Tally.Failed> failed = failures.values().stream()
                .sorted(Comparator.comparingInt(Tally.Failed::runs).reversed())
                .toList();
        return new Tally(runs, ended, failed, unfinished, choices);
    }

    private Step play(Attempt move) {
        Step known = loops.isEmpty() ? null : loops.get(move);
        if (known != null) {
            return known;
        }
        long drawsBefore = draws;
        Step turn = move.choice == GO_ON
                ? runner.resume(move.from, this::roll)
                : runner.choose(move.from, move.choice, this::roll);
        if (turn.stop() == Stop.BUDGET && draws == drawsBefore && loops.size() < MOST_LOOPS) {
            loops.put(move, new Step(List.of(), initial, turn.stop(), turn.address(), turn.problem()));
        }
        return turn;
    }

    private int roll(Draw draw) {
        draws++;
        return (int) random.nextLong(draw.min(), draw.max() + 1L);
    }
}
