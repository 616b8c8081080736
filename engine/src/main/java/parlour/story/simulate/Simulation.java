package parlour.story.simulate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.story.play.Ending;
import parlour.story.program.Program;
import parlour.story.run.Draw;
import parlour.story.run.Runner;
import parlour.story.run.State;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.Position;
import parlour.text.SplitMix;

/** Random games of one story, with every choice on offer as likely as any other. It is for one thread. */
public final class Simulation {
    /** How many turns that ran out of budget are remembered. */
    private static final int MOST_LOOPS = 1000;

    private record Finish(Position position, Ending ending, String scene) {}

    private record Move(State from, int choice) {}

    private final Program program;
    private final Runner runner;
    private final SplitMix random;
    private final int mostChoices;
    private final State initial;
    private final Map<Finish, Integer> endings = new LinkedHashMap<>();
    private final Map<Position, Tally.Failed> failures = new LinkedHashMap<>();

    /** Finding an endless loop takes a whole budget of steps, so each is found once and not in every game. */
    private final Map<Move, Step> loops = new HashMap<>();

    private long draws;
    private int runs;
    private int unfinished;
    private long choices;

    /** Games that are the same for the same seed, and are given up after so many choices. */
    public Simulation(Program program, long seed, int mostChoices) {
        this.program = program;
        this.runner = new Runner(program);
        this.random = new SplitMix(seed);
        this.mostChoices = mostChoices;
        this.initial = State.initial(program);
    }

    /** Plays one more game. */
    public void play() {
        Step turn = play(new Move(initial, -1));
        for (int made = 0; turn.stop() == Stop.CHOICES && made < mostChoices; made++) {
            turn = play(new Move(turn.state(), random.nextInt(turn.choices().size())));
            choices++;
        }
        runs++;
        int address = turn.address();
        if (turn.stop().isEnding()) {
            endings.merge(
                    new Finish(
                            program.position(address),
                            Ending.of(turn.lines()),
                            program.sceneAt(address).name()),
                    1,
                    Integer::sum);
        } else if (turn.stop().isFailure()) {
            failures.merge(
                    program.position(address),
                    new Tally.Failed(program.diagnostic(address, turn.problem()), 1),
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

    private Step play(Move move) {
        Step known = loops.isEmpty() ? null : loops.get(move);
        if (known != null) {
            return known;
        }
        long drawsBefore = draws;
        Step turn = move.choice < 0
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
