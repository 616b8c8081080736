package parlour.story.check.slice;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.story.check.graph.Effort;
import parlour.story.play.Option;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Choice;
import parlour.story.run.Frame;
import parlour.story.run.State;
import parlour.story.run.Strand;
import parlour.story.run.Temps;

/** Sees where a state stands, and only those of its values that can still matter from there. */
public final class SlicedLens implements Lens {
    private final Model model;
    private final Places places;
    private final Liveness liveness;
    private final Lassos lassos;
    private final Map<Integer, TypedUses> typed = new HashMap<>();
    private final BitSet neededAddresses = new BitSet();
    private final BitSet unheededAddresses = new BitSet();
    private final BitSet everLive = new BitSet();
    private final Key scrap = new Key();
    private final long bytes;

    SlicedLens(Model model, BitSet sought, boolean readsAll, Effort effort) {
        this.model = model;
        places = model.places();
        liveness = new Liveness(model, sought, readsAll, effort);
        lassos = new Lassos(model, liveness, effort);
        model.tags().inputs().stream().forEach(slot -> typed.put(slot, new TypedUses(model, liveness, slot, effort)));
        for (int node = 0; node < model.nodes().size(); node++) {
            effort.step();
            everLive.or(liveness.before(node).places());
            if (liveness.isNeeded(node)) {
                neededAddresses.set(model.nodes().address(node));
            } else if (!liveness.isHeeded(node)) {
                unheededAddresses.set(model.nodes().address(node));
            }
        }
        bytes = effort.held();
    }

    @Override
    public void describe(State state, Key key) {
        shared(state, describePosition(state, state.choices(), key), key);
    }

    @Override
    public void describe(State state, Choice picked, Key key) {
        shared(state, describePosition(state, List.of(picked), key), key);
    }

    /** Writes how a state looks but for some of its shared places. */
    public void describeWithout(BitSet ignored, State state, Key key) {
        BitSet live = describePosition(state, state.choices(), key);
        live.andNot(ignored);
        shared(state, live, key);
    }

    /** The places that all threads share and that can still matter in a state. */
    public BitSet live(State state) {
        BitSet live = describePosition(state, state.choices(), scrap);
        scrap.finish();
        return live;
    }

    /**
     * Writes all of a state but what its threads share, as if it had gathered just these choices.
     *
     * @return the shared places that can still matter
     */
    public BitSet describePosition(State state, List<Choice> choices, Key key) {
        BitSet live = new BitSet();
        Demand stack = Demand.NONE;
        boolean lent = state.stack().stream().anyMatch(SlicedLens::isLoan);
        for (List<Choice> some : List.of(choices, state.fallbacks())) {
            key.number(some.size());
            for (Choice choice : some) {
                key.number(2L * choice.address() + (Option.isAvailable(choice.tags()) ? 0 : 1));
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
        live.clear(places.shared(), places.size());
        return live;
    }

    /** Writes a position and its open calls, and says what matters there. */
    private Demand strand(Frame top, int address, boolean lentOnStack, Key key) {
        int node = model.nodes().at(top, address);
        Demand demand = liveness.before(node);
        boolean lent = lentOnStack;
        for (Frame frame = top; ; frame = frame.caller()) {
            key.number(node + 1L);
            lent |= temps(frame.temps(), node, demand, key);
            // Nothing beneath a tunnel that never comes back matters, so a loop through one is still finite.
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
        for (; place >= 0; place = live.nextSetBit(place + 1)) {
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
    public boolean mayStopAt(int address) {
        return !model.pausePoints().isSticky(address);
    }

    @Override
    public Answers answers(State state, int slot) {
        Strand running = state.threads().get(state.threads().size() - 1);
        TypedUses uses = typed.get(slot);
        if (uses == null) {
            // The study did not foresee that this variable could be typed into, so it must stay as it is.
            return new Answers(List.of(), false);
        }
        boolean matters = liveness.before(model.nodes().at(running.frame(), running.address()))
                .wants(slot);
        return matters ? uses.answers(state, slot) : Answers.IRRELEVANT;
    }

    /** How it numbers the parts of a state. */
    public Places places() {
        return places;
    }

    /** What a shared place holds: a value, a seed or a deck. */
    public Object heldAt(int place, State state) {
        if (place < places.count(0)) {
            return state.global(place);
        } else if (places.isCounted(place)) {
            return Value.of(counted(state, place));
        }
        return place == places.seed() ? state.seed() : state.dealt(places.indexOf(place));
    }

    /** Whether a place matters anywhere. */
    public boolean everMatters(int place) {
        return everLive.get(place);
    }

    /** Whether the story can tell which LISTs an empty list used to draw on. */
    public boolean readsOrigins() {
        return model.readsOrigins();
    }

    /** Good orders for the story's instructions and places. */
    public FlowOrder order(Program program) {
        return new FlowOrder(program, model, lassos.stepped());
    }

    /** The one value that stands for this one in a place. */
    public Value folded(int place, Value value) {
        return value instanceof Value.Int whole ? Value.of(lassos.fold(place, whole.number())) : value;
    }

    /** Whether what the instruction at an address reads can matter. */
    public boolean needs(int address) {
        return neededAddresses.get(address);
    }

    /** Whether states that look alike agree on whether the instruction at an address is played. */
    public boolean heeds(int address) {
        return !unheededAddresses.get(address);
    }

    @Override
    public BitSet overlooked(BitSet played) {
        Nodes nodes = model.nodes();
        BitSet ignored = new BitSet();
        for (int node = 0; node < nodes.size(); node++) {
            ignored.set(
                    node, !liveness.isNeeded(node) && played.get(nodes.address(node)) && nodes.op(node) == Op.JUMP_IF);
        }
        // A search by sets shows nothing that is unheeded in any context, even where a divert led straight to it.
        BitSet addresses = (BitSet) played.clone();
        addresses.and(unheededAddresses);
        model.branches().within(ignored).stream().map(nodes::address).forEach(addresses::set);
        return addresses;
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
