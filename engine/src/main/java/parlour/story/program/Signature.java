package parlour.story.program;

import java.util.List;
import java.util.Set;
import parlour.text.Message;

/**
 * All that one kind of instruction takes, gives, reads, writes and can fail on. The machine enforces it and the
 * checker's analysis is derived from it, so the two cannot drift apart.
 *
 * @param takes what each value that it pops must be, the top one first; it also fails if one is missing
 * @param gives how many values it pushes
 * @param reads the stores that decide its result
 * @param user what an error about its operands calls it
 */
public record Signature(
        List<Need> takes, int gives, Set<Store> reads, Set<Store> writes, Course course, Hazard hazard, Message user) {
    /** What a popped value must be. */
    public enum Need {
        ANYTHING,
        CONDITION,
        WHOLE_NUMBER,
        LIST,
        TARGET,
        COUNTED_TARGET,
        TARGET_OR_NOTHING;

        /** Throws a {@link StoryFault} that names the user unless a value will do. */
        public void require(Value value, Message user) {
            String refusal = switch (this) {
                case ANYTHING -> "";
                case CONDITION -> {
                    Arithmetic.isTrue(value);
                    yield "";
                }
                case WHOLE_NUMBER -> value instanceof Value.Int ? "" : "run.needsWholeNumber";
                case LIST -> value instanceof Value.Items ? "" : "run.needsList";
                case TARGET, COUNTED_TARGET, TARGET_OR_NOTHING ->
                    value instanceof Value.Target || (this == TARGET_OR_NOTHING && value instanceof Value.Nothing)
                            ? ""
                            : "run.needsTarget";
            };
            if (!refusal.isEmpty()) {
                throw StoryFault.error(Message.of(refusal, user, value.kind()));
            } else if (this == COUNTED_TARGET && value instanceof Value.Target target && target.counter() < 0) {
                throw StoryFault.error(Message.of("run.notCountedFor", target.name(), user));
            }
        }
    }

    /** A part of a game's state, other than the stack and the place where play stands. */
    public enum Store {
        /** The line or string that is being made. */
        OUTPUT,
        /** The global variable in the operand's slot. */
        GLOBAL,
        /** The temporary variable in the operand's slot, or whatever it refers to. */
        TEMP,
        /** The temporary variable in the operand's slot itself, which may hold a reference. */
        TEMP_SLOT,
        /** The visits on the operand's counter. */
        VISITS,
        /** The turns since the operand's counter counted. */
        AGE,
        /** The visits to the popped target. */
        TARGET_VISITS,
        /** The turns since the popped target was visited. */
        TARGET_AGE,
        /** The visits and ages of the counters that going to the instruction's target enters. */
        ENTERED,
        /** The number of the turn. */
        TURN,
        /** What SEED_RANDOM set, which each draw then moves on. */
        SEED,
        /** The cards of the operand's shuffle that have been dealt. */
        DECK,
        /** The choices that the turn has gathered, and the counter that hides a once-only one. */
        OFFERS
    }

    /** Where play goes afterwards. */
    public enum Course {
        NEXT,
        TO_TARGET,
        NEXT_OR_TARGET,
        TO_POPPED,
        CALL_TARGET,
        CALL_POPPED,
        /** To the next address, leaving the target waiting. */
        FORK,
        /** Out of the call, the thread or the story. */
        LEAVE
    }

    /** How it can fail even though each operand is what it needs. */
    public enum Hazard {
        NONE,
        /** Its operator refuses some values. */
        OPERATOR,
        /** Its first bound may be above its second. */
        BOUNDS,
        /** Its temporary variable may not have been declared. */
        UNDECLARED,
        /** The way that play came decides, whatever the values are. */
        ROUTE
    }

    static Signature taking(Need... takes) {
        return new Signature(List.of(takes), 0, Set.of(), Set.of(), Course.NEXT, Hazard.NONE, Message.verbatim(""));
    }

    Signature giving(int values) {
        return new Signature(takes, values, reads, writes, course, hazard, user);
    }

    Signature reading(Store... stores) {
        return new Signature(takes, gives, Set.of(stores), writes, course, hazard, user);
    }

    Signature writing(Store... stores) {
        return new Signature(takes, gives, reads, Set.of(stores), course, hazard, user);
    }

    Signature going(Course where) {
        return new Signature(takes, gives, reads, writes, where, hazard, user);
    }

    Signature risking(Hazard how) {
        return new Signature(takes, gives, reads, writes, course, how, user);
    }

    Signature called(String inInk) {
        return called(Message.verbatim(inInk));
    }

    Signature called(Message name) {
        return new Signature(takes, gives, reads, writes, course, hazard, name);
    }
}
