package parlour.story.run;

import java.math.BigInteger;
import java.util.OptionalLong;
import parlour.story.program.Value;

/** Changes the parts of a state one at a time, for a search that keeps them apart. It builds one state only. */
public final class StateBuilder {
    private final State from;
    private final Value[] globals;
    private final int[] counts;
    private final int turns;
    private Luck luck;

    /** Begins with a state at another turn. Every age that matters must be set again. */
    public StateBuilder(State from, int turns) {
        this.from = from;
        this.globals = from.globals.clone();
        this.counts = from.counts.clone();
        this.turns = turns;
        this.luck = from.luck;
    }

    /** Sets the global variable in a slot. */
    public void global(int slot, Value value) {
        globals[slot] = value;
    }

    /** Sets how many visits a counter has counted. */
    public void visits(int counter, int visits) {
        counts[counter] = visits;
    }

    /** Sets how many turns ago a counter last counted, or -1 for never. */
    public void turnsSince(int counter, int age) {
        if (counter < from.program.timedCounters()) {
            counts[from.program.counters().size() + counter] = age < 0 ? State.NEVER : turns - age;
        }
    }

    /** Sets the cards of a shuffle that have been dealt. */
    public void dealt(int shuffle, BigInteger cards) {
        luck = luck.withDealt(shuffle, cards);
    }

    /** Sets what decides the next draw. */
    public void seed(OptionalLong seed) {
        luck = new Luck(luck.dealt(), seed);
    }

    /** The state. */
    public State build() {
        return new State(from.program, globals, counts, turns, luck, from.pending);
    }
}
