package parlour.story.run;

import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Program;

/** The step function: a state and an answer give a new state and some text. It never blocks, prints or sleeps. */
public final class Runner {
    private final Program program;
    final @Nullable Predicate<String> pauseTag;
    final IntPredicate pausesBeforeDraws;
    final @Nullable IntConsumer observer;
    final @Nullable Probe probe;
    final int steps;

    /** A runner that plays each turn to its end. */
    public Runner(Program program) {
        this(program, null, address -> false, null, null, TurnLimits.STEPS);
    }

    private Runner(
            Program program,
            @Nullable Predicate<String> pauseTag,
            IntPredicate pausesBeforeDraws,
            @Nullable IntConsumer observer,
            @Nullable Probe probe,
            int steps) {
        this.program = program;
        this.pauseTag = pauseTag;
        this.pausesBeforeDraws = pausesBeforeDraws;
        this.observer = observer;
        this.probe = probe;
        this.steps = steps;
    }

    /** A runner that stops as soon as a line with such a tag ends, so that a variable can be set before the next. */
    public Runner pausingAfter(Predicate<String> tag) {
        return new Runner(program, tag, pausesBeforeDraws, observer, probe, steps);
    }

    /**
     * A runner for searches, which stops before each draw at some addresses, unless it is in a string, in a choice's
     * text or on a line with a tag. A line that holds a draw comes in two pieces.
     */
    public Runner pausingBeforeDraws(IntPredicate addresses) {
        return new Runner(program, pauseTag, addresses, observer, probe, steps);
    }

    /** A runner that reports each address of which {@link Program#isText} holds, when a player could read it. */
    public Runner observing(IntConsumer seen) {
        return new Runner(program, pauseTag, pausesBeforeDraws, seen, probe, steps);
    }

    /** A runner that lets a probe watch each instruction. */
    public Runner probedBy(Probe watcher) {
        return new Runner(program, pauseTag, pausesBeforeDraws, observer, watcher, steps);
    }

    /** A runner that allows a turn this many steps. */
    public Runner withBudget(int stepsPerTurn) {
        return new Runner(program, pauseTag, pausesBeforeDraws, observer, probe, stepsPerTurn);
    }

    /** The story that this plays. */
    public Program program() {
        return program;
    }

    /** Plays from the beginning. */
    public Step start(Dice dice) {
        return resume(State.initial(program), dice);
    }

    /** Plays on from the choice at an index, counted from 0. */
    public Step choose(State state, int index, Dice dice) {
        if (!state.threads().isEmpty() || index < 0 || index >= state.choices().size()) {
            throw new IllegalArgumentException("There is no choice at index " + index);
        }
        return new Machine(this, state, dice).choose(state.choices().get(index));
    }

    /** Plays on from a pause. */
    public Step resume(State state, Dice dice) {
        if (state.threads().isEmpty()) {
            throw new IllegalArgumentException("The story is not paused");
        }
        return new Machine(this, state, dice).resume(state.pending);
    }

    /** What a choice is known by in a saved game. */
    public ChoiceName name(Choice choice) {
        String label = program.choicePoint(program.instruction(choice.address()).operand())
                .label();
        return new ChoiceName(program.sceneAt(choice.address()).name(), label, choice.text());
    }
}
