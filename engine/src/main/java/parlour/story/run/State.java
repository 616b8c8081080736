package parlour.story.run;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Program;
import parlour.story.program.Value;

/** Everything about one game between two turns. It is immutable, so keeping it is copying it. */
public final class State {
    /** Stands for the turn of the last visit to a place that has had none. */
    static final int NEVER = Integer.MIN_VALUE;

    final Program program;
    final Value[] globals;
    /** Each counter's visits, then for each timed counter the turn of its last visit. */
    final int[] counts;

    final Luck luck;
    final Pending pending;
    private final int turns;

    /** Takes the arrays as they are; nothing may change them afterwards. */
    State(Program program, Value[] globals, int[] counts, int turns, Luck luck, Pending pending) {
        this.program = program;
        this.globals = globals;
        this.counts = counts;
        this.turns = turns;
        this.luck = luck;
        this.pending = pending;
    }

    /** The state before the first line, which {@link Runner#resume} plays from. */
    public static State initial(Program program) {
        Value[] globals = new Value[program.globals().size()];
        Arrays.setAll(globals, program::initialValue);
        int[] counts = new int[program.counters().size() + program.timedCounters()];
        Arrays.fill(counts, program.counters().size(), counts.length, NEVER);
        List<Strand> main = List.of(new Strand(program.start(), Frame.ROOT));
        Pending pending = new Pending(List.of(), List.of(), List.of(), main, null);
        return new State(program, globals, counts, 0, Luck.fresh(program.shuffles()), pending);
    }

    /** The value of a global variable, if the story has one of that name. */
    public Optional<Value> variable(String name) {
        OptionalInt slot = program.global(name);
        return slot.isPresent() ? Optional.of(globals[slot.getAsInt()]) : Optional.empty();
    }

    /** Every global variable, in the order that they were declared. */
    public Map<String, Value> variables() {
        Map<String, Value> variables = new LinkedHashMap<>();
        for (int slot = 0; slot < globals.length; slot++) {
            variables.put(program.globals().get(slot), globals[slot]);
        }
        return variables;
    }

    /** This state with another value in a global variable, which must exist. */
    public State with(String name, Value value) {
        int slot =
                program.global(name).orElseThrow(() -> new IllegalArgumentException("No variable is called " + name));
        Value[] changed = globals.clone();
        changed[slot] = value;
        return new State(program, changed, counts, turns, luck, pending);
    }

    /** This state's values, standing where another does with some choices gathered. */
    public State standingAt(State where, List<Choice> choices) {
        Pending old = where.pending;
        Pending moved = new Pending(old.stack(), choices, old.fallbacks(), old.threads(), old.draw());
        return new State(program, globals, counts, turns, luck, moved);
    }

    /** The global variable in a slot. */
    public Value global(int slot) {
        return globals[slot];
    }

    /** How many visits a counter has counted. */
    public int visits(int counter) {
        return counts[counter];
    }

    /** How many turns ago a counter last counted; -1 if it never has, or if the story never asks. */
    public int turnsSince(int counter) {
        return turnsSince(program, counts, turns, counter);
    }

    static int turnsSince(Program program, int[] counts, int turns, int counter) {
        int stamp =
                counter < program.timedCounters() ? counts[program.counters().size() + counter] : NEVER;
        return stamp == NEVER ? -1 : turns - stamp;
    }

    /** How many choices the player has made. */
    public int turns() {
        return turns;
    }

    /** A bit for each part of a shuffle that has come up this time round. */
    public BigInteger dealt(int shuffle) {
        return luck.dealt().get(shuffle);
    }

    /** What decides the next draw, once the story has called SEED_RANDOM. */
    public OptionalLong seed() {
        return luck.seed();
    }

    /** The values of an unfinished sum, the top one last. */
    public List<Value> stack() {
        return pending.stack();
    }

    /** The choices on offer or, if the turn was paused, gathered so far. */
    public List<Choice> choices() {
        return pending.choices();
    }

    /** The fallback choices that a paused turn has gathered so far. */
    public List<Choice> fallbacks() {
        return pending.fallbacks();
    }

    /** The threads of a paused turn, the running one last. */
    public List<Strand> threads() {
        return pending.threads();
    }

    /** The draw that the turn was paused before. */
    public Optional<Draw> draw() {
        return Optional.ofNullable(pending.draw());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State that
                && turns == that.turns
                && Arrays.equals(counts, that.counts)
                && Arrays.equals(globals, that.globals)
                && luck.equals(that.luck)
                && pending.equals(that.pending);
    }

    @Override
    public int hashCode() {
        return Objects.hash(turns, Arrays.hashCode(counts), Arrays.hashCode(globals), luck, pending);
    }
}
