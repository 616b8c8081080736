package parlour.story.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.IntList;
import parlour.story.check.slice.Answers;
import parlour.story.check.slice.Lens;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.EndingName;
import parlour.story.check.turn.Halt;
import parlour.story.check.turn.Ply;
import parlour.story.play.Answer;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Dice;
import parlour.story.run.Draw;
import parlour.story.run.Probe;
import parlour.story.run.Runner;
import parlour.story.run.State;
import parlour.story.run.Step;
import parlour.story.run.Stop;

/** Plays one move from a checkpoint with the real runtime, and notes whatever it comes upon. */
final class Mover implements Probe {
    /** An endless loop may draw a million times, and its first draws are enough to get a player into it. */
    private static final int MOST_DRAWS_INTO_A_LOOP = 200;

    /**
     * How a move turned out.
     *
     * @param next where play can go on, unless it ended or broke
     * @param draws how many draws it added to the trail
     */
    record Result(Arrival arrival, @Nullable Checkpoint next, int draws) {}

    private final CheckContext context;
    private final Program program;
    private final Findings findings;
    private final BitSet played;
    private final Runner runner;
    private final IntPredicate steers;
    private final @Nullable Conditions conditions;
    private final List<Draw> draws = new ArrayList<>();
    private final IntList drawn = new IntList();
    private int drawsThatSteer;
    private int current;
    private int previous;

    private Mover(
            CheckContext context, IntPredicate steers, IntPredicate pausesBefore, @Nullable Conditions conditions) {
        this.context = context;
        this.program = context.program();
        this.findings = context.findings();
        this.played = context.played();
        this.steers = steers;
        this.conditions = conditions;
        this.runner = context.runner().pausingBeforeDraws(pausesBefore).probedBy(this);
    }

    /** A mover that pauses before each draw that matters to a lens, so that the states on the way can merge. */
    static Mover pausing(CheckContext context, Lens lens) {
        return new Mover(context, lens::steers, address -> lens.steers(address) && lens.mayStopAt(address), null);
    }

    /** A mover that plays whole turns, and lets the conditions in them be watched. */
    static Mover whole(CheckContext context, @Nullable Conditions conditions) {
        return new Mover(context, address -> true, address -> false, conditions);
    }

    /** Plays a move. */
    Result move(Checkpoint from, Ply move, Dice dice) {
        draws.clear();
        drawn.clear();
        drawsThatSteer = 0;
        int reached = context.text().reached();
        Dice noted = draw -> note(draw, dice.roll(draw));
        State state = from.state();
        Trail trail = from.trail();
        if (from.arrival() == Arrival.CHOICES) {
            trail = trail.choosing(move.index(), state.choices().get(move.index()));
        } else if (from.arrival() == Arrival.TYPING) {
            Value held = state.global(from.variable());
            String typed = move.typed() != null ? move.typed() : Answers.couldBeTyped(held) ? "" : Answers.ANY;
            trail = trail.typing(typed);
            if (!typed.isEmpty()) {
                state = state.with(program.globals().get(from.variable()), new Answer.Typed(typed).storedOver(held));
            }
        }
        Step turn = from.arrival() == Arrival.CHOICES
                ? runner.choose(state, move.index(), noted)
                : runner.resume(state, noted);
        int kept = turn.stop() == Stop.BUDGET ? Math.min(drawsThatSteer, MOST_DRAWS_INTO_A_LOOP) : drawn.size();
        for (int draw = 0; draw < kept; draw++) {
            trail = trail.drawing(draws.get(draw), drawn.get(draw));
        }
        Arrival arrival = Arrival.of(program, turn);
        Checkpoint next = judge(turn, arrival, from.ending(), trail);
        if (next != null && context.text().reached() > reached) {
            context.landmarks().add(next);
        }
        return new Result(arrival, next, kept);
    }

    @Override
    public boolean stopsBefore(int address, Registers registers) {
        previous = current;
        current = address;
        played.set(address);
        if (conditions != null) {
            conditions.watch(address, registers);
        }
        return false;
    }

    @Override
    public String inTag(int address, Value value) {
        return EndingName.printed(context.tags(), address, value);
    }

    private int note(Draw draw, int outcome) {
        draws.add(draw);
        drawn.add(outcome);
        if (steers.test(draw.address())) {
            drawsThatSteer = drawn.size();
        }
        return outcome;
    }

    private @Nullable Checkpoint judge(Step turn, Arrival arrival, EndingName named, Trail trail) {
        findings.played(turn);
        if (arrival.isFinal()) {
            EndingName name = named.after(turn.lines());
            findings.halted(Halt.of(program, turn, arrival, name, previous), turn, name, trail);
            return null;
        }
        int variable =
                arrival == Arrival.TYPING ? Arrival.variableAsked(context.story(), turn) : Checkpoint.NO_VARIABLE;
        EndingName name = arrival == Arrival.MIDWAY ? named.after(turn.lines()) : EndingName.NONE;
        return new Checkpoint(turn.state(), arrival, Arrival.address(turn), variable, name, trail);
    }
}
