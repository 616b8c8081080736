package parlour.story.check.slice;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import parlour.story.check.graph.Effort;
import parlour.story.program.Op;
import parlour.story.program.Signature;
import parlour.story.program.Signature.Course;
import parlour.story.program.Signature.Store;

/**
 * Works back from everything that decides the course of play, to find what matters at each node. An instruction is
 * needed if it turns play, might fail, or makes a value that a needed one uses; so is the condition that controls it.
 */
final class Liveness {
    private final Model model;
    private final Nodes nodes;
    private final Places places;
    private final Shapes shapes;
    private final Effort effort;
    private final boolean readsAll;
    private final Demand[] before;
    private final int[] held;
    private final BitSet needed = new BitSet();

    /** The conditions that control something needed. */
    private final BitSet awaited = new BitSet();

    private final BitSet steeringDraws = new BitSet();
    private final Worklist work;

    /**
     * @param sought the addresses of text whose showing or not also matters
     * @param readsAll whether every word that is shown matters too
     */
    Liveness(Model model, BitSet sought, boolean readsAll, Effort effort) {
        this.readsAll = readsAll;
        this.model = model;
        this.nodes = model.nodes();
        this.places = model.places();
        this.shapes = model.shapes();
        this.effort = effort;
        before = new Demand[nodes.size()];
        held = new int[nodes.size()];
        Arrays.fill(before, Demand.NONE);
        work = new Worklist(model.flow().next(), false);
        for (int node = 0; node < nodes.size(); node++) {
            int address = nodes.address(node);
            if (sought.get(address)
                    || model.branches().isTurningPoint(node)
                    || model.risks().mayFail(node)
                    || model.tags().isInEnding(address)
                    || model.tags().isInOrder(address)
                    || model.pausePoints().decides(node)) {
                need(node);
            }
        }
        work.drain(effort, this::visit);
    }

    /** What matters just before a node is played. */
    Demand before(int node) {
        return before[node];
    }

    /** Whether anything uses the value that a node pushes. */
    boolean isResultWanted(int node) {
        return wantsResult(node, after(node));
    }

    /** Whether the outcome of the draw at an address can matter. */
    boolean steers(int address) {
        return steeringDraws.get(address);
    }

    /** How many conditions matter. */
    int conditions() {
        return (int)
                needed.stream().filter(node -> nodes.op(node) == Op.JUMP_IF).count();
    }

    /** Whether a node's being played, and what it reads, can matter. */
    boolean isNeeded(int node) {
        return needed.get(node);
    }

    /** Whether states that look alike agree on whether a node is played. */
    boolean isHeeded(int node) {
        return Arrays.stream(model.branches().controllers(node)).allMatch(needed::get);
    }

    private void need(int node) {
        if (!needed.get(node)) {
            needed.set(node);
            for (int condition : model.branches().controllers(node)) {
                awaited.set(condition);
                work.add(condition);
            }
        }
    }

    private Demand after(int node) {
        Demand after = Demand.NONE;
        for (int next : model.flow().next().from(node)) {
            after = after.or(before[next]);
        }
        // The next thread or choice brings its own frames, so nothing in these outlives a stop.
        after = nodes.stops(node) ? after.onlyBelow(places.shared()) : after;
        for (int heir : model.flow().heirs().from(node)) {
            after = after.orPlacesOf(before[heir]);
        }
        return after;
    }

    @SuppressWarnings("ReferenceEquality") // A set that is shared with a neighbour takes no more memory.
    private void visit(int node) {
        Demand after = after(node);
        boolean result = wantsResult(node, after);
        boolean effect = wantsEffect(node, after);
        if (result || effect || awaited.get(node)) {
            need(node);
        }
        Demand demand = placesBefore(node, after, result, effect)
                .beforeStack(nodes.pops(node), nodes.pushes(node), operandsWanted(node, result || effect))
                .onStack(shapes.stack(node));
        if (nodes.op(node) == Op.END_STRING) {
            demand = demand.beforeEndOfString(result);
        } else if (nodes.op(node) == Op.BEGIN_STRING) {
            demand = demand.beforeStartOfString();
        }
        if (!demand.equals(before[node])) {
            before[node] = demand;
            int bytes = demand.places() == after.places() ? 0 : demand.places().size() / Byte.SIZE;
            effort.hold(bytes - (long) held[node]);
            held[node] = bytes;
            work.addAll(model.flow().previous().from(node));
            work.addAll(model.flow().donors().from(node));
        }
    }

    private boolean wantsResult(int node, Demand after) {
        int pushes = nodes.pushes(node);
        return (pushes > 0 && after.wantsOperand(0)) || (pushes > 1 && after.wantsOperand(1));
    }

    /** Whether something that a node changes, besides the stack, matters after it. */
    private boolean wantsEffect(int node, Demand after) {
        // The two sides of a condition may leave different numbers of values on the stack, and so shift those beneath.
        boolean wanted = nodes.op(node).signature().course() == Course.NEXT_OR_TARGET && after.operands() != 0;
        for (Store store : nodes.op(node).signature().writes()) {
            wanted |= switch (store) {
                case OUTPUT -> readsAll || after.wantsOutput() || (nodes.op(node) == Op.PRINT && printMatters(node));
                case GLOBAL, TEMP, TEMP_SLOT -> after.wantsAny(shapes.destinations(node));
                case VISITS, AGE -> wantsVisit(nodes.instruction(node).operand(), after);
                case ENTERED -> wantsEntering(node, after);
                case SEED -> after.wants(places.seed());
                case DECK -> after.wants(places.of(node));
                // A choice is a turning point already, and its words matter to nothing.
                case OFFERS -> false;
                case TURN, TARGET_VISITS, TARGET_AGE -> throw new IllegalStateException("Nothing writes " + store);
            };
        }
        return wanted;
    }

    private boolean printMatters(int node) {
        Shape printed = shapes.operand(node, 0);
        return model.tags().printMatters(nodes.address(node), printed)
                || (model.pausePoints().decides(node) && mayChangeBreaks(node, printed));
    }

    /** Text can hold a line break, and anything but a number can be blank, which leaves glue wet. */
    private boolean mayChangeBreaks(int node, Shape printed) {
        return model.pausePoints().isSticky(nodes.address(node))
                ? !printed.isOnly(Shape.INT | Shape.BOOL | Shape.REAL)
                : printed.texts().stream().anyMatch(text -> text.equals(Shape.ANY_TEXT) || text.contains("\n"));
    }

    private boolean wantsEntering(int node, Demand after) {
        return nodes.instruction(node).enters().stream().anyMatch(counter -> wantsVisit(counter, after));
    }

    private boolean wantsVisit(int counter, Demand after) {
        return after.wants(places.count(counter)) || after.wants(places.age(counter));
    }

    private long operandsWanted(int node, boolean used) {
        long all = (1L << nodes.pops(node)) - 1;
        long wanted = switch (nodes.op(node).signature().course()) {
            // A shuffle goes by its size and the cards dealt, never by the visit index beneath.
            case NEXT, TO_TARGET -> !used ? 0 : nodes.op(node) == Op.SHUFFLE ? 1 : all;
            case NEXT_OR_TARGET, TO_POPPED, CALL_TARGET, CALL_POPPED, LEAVE -> needed.get(node) ? all : 0;
            case FORK ->
                readsAll
                        ? all
                        : nodes.op(node) == Op.CHOICE && nodes.choicePoint(node).conditional() ? 1 : 0;
        };
        return wanted | model.risks().decidingOperands(node);
    }

    private Demand placesBefore(int node, Demand after, boolean result, boolean effect) {
        Signature signature = nodes.op(node).signature();
        int place = places.of(node);
        Demand demand = after;
        for (Store store : signature.writes()) {
            demand = switch (store) {
                case GLOBAL, TEMP_SLOT -> overwrites(node) ? demand.with(place, false) : demand;
                case TEMP -> beforeAssignment(node, demand, effect);
                case SEED -> signature.reads().contains(store) ? demand : demand.with(places.seed(), false);
                // These build on what was there, so whatever mattered still does.
                case OUTPUT, VISITS, AGE, TARGET_VISITS, TARGET_AGE, ENTERED, TURN, DECK, OFFERS -> demand;
            };
        }
        for (Store store : signature.reads()) {
            demand = switch (store) {
                case GLOBAL, TEMP, VISITS, AGE, TARGET_VISITS, TARGET_AGE, TURN ->
                    result ? demand.withAll(shapes.sources(node)) : demand;
                case TEMP_SLOT -> result ? demand.withAll(references(place)) : demand;
                case SEED -> beforeDraw(node, demand, result, effect);
                case DECK -> result || effect ? demand.with(place, true) : demand;
                case OFFERS -> beforeOffer(node, demand);
                // The demand on strings says whether this matters.
                case OUTPUT -> demand;
                case ENTERED -> throw new IllegalStateException("Nothing reads " + store);
            };
        }
        return demand;
    }

    private Demand beforeAssignment(int node, Demand after, boolean effect) {
        int place = places.of(node);
        if (model.risks().maySetUndeclared(node)) {
            return after.withAll(shapes.aliases(place));
        } else if (shapes.mayBeReference(place)) {
            return effect ? after.withAll(references(place)) : after;
        }
        return overwrites(node) ? after.with(place, false) : after;
    }

    /** The choices gathered are part of every key, so only a once-only choice's counter is left to want. */
    private Demand beforeOffer(int node, Demand after) {
        int counter = nodes.op(node) == Op.CHOICE ? nodes.choicePoint(node).onceCounter() : -1;
        return counter < 0 ? after : after.with(places.count(counter), true);
    }

    private Demand beforeDraw(int node, Demand after, boolean result, boolean effect) {
        if (!result && !effect) {
            return after;
        } else if (result || nodes.op(node).signature().writes().contains(Store.DECK)) {
            steeringDraws.set(nodes.address(node));
        }
        return after.with(places.seed(), model.isSeeded());
    }

    /** Whether nothing of a variable's old value outlasts an assignment. */
    private boolean overwrites(int node) {
        boolean keepsOrigins = model.readsOrigins() && shapes.operand(node, 0).mayBe(Shape.LIST);
        // In a recursion, one place stands for a lent variable in the caller and its namesake in the callee.
        return !keepsOrigins && !places.isLent(places.of(node));
    }

    /** The variables that say where a {@code ref} leads. */
    private List<Integer> references(int place) {
        return shapes.aliases(place).stream().filter(shapes::mayBeReference).toList();
    }
}
