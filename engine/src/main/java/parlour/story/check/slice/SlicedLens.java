package parlour.story.check.slice;

import java.util.BitSet;
import java.util.List;
import parlour.story.program.Value;
import parlour.story.run.Choice;
import parlour.story.run.Frame;
import parlour.story.run.State;
import parlour.story.run.Strand;
import parlour.story.run.Temps;

/** Sees where a state stands, and only those of its values that can still matter from there. */
final class SlicedLens implements Lens {
    private final Model model;
    private final Places places;
    private final Liveness liveness;
    private final Lassos lassos;
    private final long bytes;

    SlicedLens(Model model, BitSet sought, Effort effort) {
        this.model = model;
        places = model.places();
        liveness = new Liveness(model, sought, effort);
        lassos = new Lassos(model, liveness, effort);
        bytes = effort.held();
    }

    @Override
    public void describe(State state, Key key) {
        describe(state, state.choices(), key);
    }

    @Override
    public void describe(State state, Choice picked, Key key) {
        describe(state, List.of(picked), key);
    }

    private void describe(State state, List<Choice> choices, Key key) {
        BitSet live = new BitSet();
        Demand stack = Demand.NONE;
        boolean lent = state.stack().stream().anyMatch(SlicedLens::isLoan);
        for (List<Choice> some : List.of(choices, state.fallbacks())) {
            key.number(some.size());
            for (Choice choice : some) {
                key.number(choice.address());
                Demand demand = strand(choice.frame(), choice.target(), lent, key);
                live.or(demand.places());
                stack = state.stack().isEmpty() ? stack : stack.or(demand);
            }
        }
        key.number(state.threads().size());
        for (Strand thread : state.threads()) {
            Demand demand = strand(thread.frame(), thread.address(), lent, key);
            live.or(demand.places());
            stack = stack.or(demand);
        }
        key.number(state.stack().size());
        for (int beneath = 0; beneath < state.stack().size(); beneath++) {
            if (stack.wantsOperand(beneath)) {
                key.value(state.stack().get(state.stack().size() - 1 - beneath));
            }
        }
        shared(state, live, key);
    }

    /** Writes a position and its open calls, and says what matters there. */
    private Demand strand(Frame top, int address, boolean lentOnStack, Key key) {
        int node = model.nodes().at(top, address);
        Demand demand = liveness.before(node);
        boolean lent = lentOnStack;
        for (Frame frame = top; ; frame = frame.caller()) {
            key.number(node + 1L);
            lent |= temps(frame.temps(), node, demand, key);
            // Beneath a tunnel that never comes back nothing matters, so a story that loops through one is still
            // finite.
            if (frame.caller() == null || !(lent || model.returning().get(node))) {
                key.number(0);
                return demand;
            }
            node = model.nodes().at(frame.caller(), frame.returnAddress() - 1);
        }
    }

    /** Writes a frame's variables, and says whether one stands for a variable in another. */
    private boolean temps(Temps temps, int node, Demand atTop, Key key) {
        boolean lent = false;
        for (int index = 0; index < temps.size(); index++) {
            int place = places.temp(model.nodes().context(node), temps.slot(index));
            if (place != Places.NONE
                    && (atTop.wants(place) || liveness.before(node).wants(place))) {
                key.number(temps.slot(index) + 1L);
                variable(place, temps.value(index), key);
                lent |= isLoan(temps.value(index));
            }
        }
        key.number(0);
        return lent;
    }

    /** Writes what all threads share. Most counts are zero, and those are left out. */
    private void shared(State state, BitSet live, Key key) {
        int place = live.nextSetBit(0);
        for (; place >= 0 && place < places.count(0); place = live.nextSetBit(place + 1)) {
            variable(place, state.global(place), key);
        }
        for (; place >= 0 && places.isCounted(place); place = live.nextSetBit(place + 1)) {
            int count = counted(state, place);
            if (count != 0) {
                key.number(place + 1L);
                key.whole(lassos.fold(place, count));
            }
        }
        key.number(0);
        for (; place >= 0 && !places.isTemp(place); place = live.nextSetBit(place + 1)) {
            key.thing(place == places.seed() ? state.seed() : state.dealt(place - places.shuffle(0)));
        }
    }

    private int counted(State state, int place) {
        if (place < places.age(0)) {
            return state.visits(place - places.count(0));
        }
        return place < places.turn() ? state.turnsSince(place - places.age(0)) : state.turns();
    }

    private void variable(int place, Value value, Key key) {
        if (value instanceof Value.Int whole) {
            key.whole(lassos.fold(place, whole.number()));
        } else {
            key.thing(value);
        }
    }

    private static boolean isLoan(Value value) {
        return value instanceof Value.Reference reference && reference.depth() != Value.Reference.GLOBAL;
    }

    @Override
    public boolean steers(int drawAddress) {
        return liveness.steers(drawAddress);
    }

    @Override
    public boolean depends(State state, int slot) {
        Strand running = state.threads().get(state.threads().size() - 1);
        return liveness.before(model.nodes().at(running.frame(), running.address()))
                .wants(slot);
    }

    @Override
    public int conditions() {
        return liveness.conditions();
    }

    @Override
    public long bytes() {
        return bytes;
    }
}
