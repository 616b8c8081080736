package parlour.story.run;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Program;
import parlour.story.program.StoryFault;
import parlour.story.program.Value;
import parlour.text.Message;

/** The variables and counts of a turn in progress. It copies what it shares with a state only on changing it. */
final class Memory {
    private final Program program;
    private final TurnLimits limits;
    private final int counters;
    private Value[] globals;
    private int[] counts;
    private boolean ownsGlobals;
    private boolean ownsCounts;
    int turns;
    Frame frame = Frame.ROOT;

    Memory(State state, TurnLimits limits) {
        this.program = state.program;
        this.limits = limits;
        this.counters = program.counters().size();
        this.globals = state.globals;
        this.counts = state.counts;
        this.turns = state.turns();
    }

    State freeze(Luck luck, Pending pending) {
        return new State(program, globals, counts, turns, luck, pending);
    }

    int visits(int counter) {
        return counts[counter];
    }

    int turnsSince(int counter) {
        return State.turnsSince(program, counts, turns, counter);
    }

    void visit(int counter) {
        if (!ownsCounts) {
            counts = counts.clone();
            ownsCounts = true;
        }
        counts[counter]++;
        if (counter < program.timedCounters()) {
            counts[counters + counter] = turns;
        }
    }

    Value global(int slot) {
        return globals[slot];
    }

    void setGlobal(int slot, Value value) {
        if (!ownsGlobals) {
            globals = globals.clone();
            ownsGlobals = true;
        }
        globals[slot] = replacing(globals[slot], value);
    }

    /** As in ink, a temporary variable whose declaration was skipped reads as 0. */
    Value temp(int slot) {
        Value value = frame.temps().find(slot);
        if (value instanceof Value.Reference) {
            Value.Reference home = referenceTo(slot);
            value = home.depth() == Value.Reference.GLOBAL
                    ? globals[home.slot()]
                    : frameAt(home.depth()).temps().find(home.slot());
        }
        return value == null ? Value.of(0) : value;
    }

    void declareTemp(int slot, Value value) {
        // Diverting to a knot opens no frame, so its ref parameter may be the very variable that was passed.
        if (!(value instanceof Value.Reference to && to.depth() == frame.depth() && to.slot() == slot)) {
            frame = holding(frame, slot, value);
        }
    }

    void setTemp(int slot, Value value) {
        Value.Reference home = referenceTo(slot);
        if (home.depth() == Value.Reference.GLOBAL) {
            setGlobal(home.slot(), value);
            return;
        }
        Frame owner = frameAt(home.depth());
        if (owner.temps().find(home.slot()) == null) {
            throw StoryFault.error(
                    Message.of("run.tempTooEarly", program.temps().get(home.slot())));
        }
        Frame[] above = new Frame[frame.depth() - owner.depth()];
        Frame next = frame;
        for (int i = above.length - 1; i >= 0; i--) {
            above[i] = next;
            next = Objects.requireNonNull(next.caller());
        }
        frame = holding(owner, home.slot(), value);
        for (Frame old : above) {
            frame = new Frame(old.kind(), old.returnAddress(), frame, old.depth(), old.temps());
        }
    }

    /** Where the value of a temporary variable really lives. */
    Value.Reference referenceTo(int slot) {
        Value.Reference home = new Value.Reference(frame.depth(), slot);
        while (home.depth() != Value.Reference.GLOBAL
                && frameAt(home.depth()).temps().find(home.slot()) instanceof Value.Reference next) {
            limits.spend(1);
            home = next;
        }
        return home;
    }

    /** The slot of the global variable that a temporary one stands for, or -1. Looking costs the turn nothing. */
    int globalBehind(int slot) {
        Frame owner = frame;
        Value held = owner.temps().find(slot);
        for (int hops = 0; held instanceof Value.Reference to && hops <= TurnLimits.CALL_DEPTH; hops++) {
            if (to.depth() == Value.Reference.GLOBAL) {
                return to.slot();
            }
            for (owner = frame; owner.depth() > to.depth(); ) {
                owner = Objects.requireNonNull(owner.caller());
            }
            held = owner.temps().find(to.slot());
        }
        return -1;
    }

    private Frame frameAt(int depth) {
        if (depth > frame.depth()) {
            throw StoryFault.error(Message.of("run.refGone"));
        }
        limits.spendOnCopying(frame.depth() - (long) depth);
        Frame found = frame;
        while (found.depth() > depth) {
            found = Objects.requireNonNull(found.caller());
        }
        return found;
    }

    private Frame holding(Frame owner, int slot, Value value) {
        limits.spendOnCopying(owner.temps().size());
        return owner.with(owner.temps().with(slot, replacing(owner.temps().find(slot), value)));
    }

    /** A list variable that is emptied remembers which LISTs it drew on, for LIST_ALL and LIST_INVERT. */
    private Value replacing(@Nullable Value old, Value value) {
        if (value instanceof Value.Items list && list.items().isEmpty() && old instanceof Value.Items before) {
            limits.spendOn(before);
            return new Value.Items(List.of(), before.lists());
        }
        return value;
    }
}
