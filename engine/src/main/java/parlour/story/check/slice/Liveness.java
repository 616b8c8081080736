package parlour.story.check.slice;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import parlour.story.program.Op;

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
    private final Demand[] before;
    private final int[] held;
    private final BitSet needed = new BitSet();

    /** The conditions that control something needed. */
    private final BitSet awaited = new BitSet();

    private final BitSet steeringDraws = new BitSet();
    private final Worklist work;

    /** @param sought the addresses of text whose showing or not also matters */
    Liveness(Model model, BitSet sought, Effort effort) {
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
                    || model.tags().isInInput(address)) {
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
        return switch (nodes.op(node)) {
            case TEXT, NEWLINE, GLUE, BEGIN_TAG, END_TAG, BEGIN_STRING -> after.wantsOutput();
            case PRINT ->
                after.wantsOutput()
                        || (model.tags().isInInput(nodes.address(node))
                                && shapes.operand(node, 0).mayBe(Shape.TEXT));
            case SET_GLOBAL, SET_TEMP, DECLARE_TEMP -> after.wantsAny(shapes.destinations(node));
            case VISIT -> wantsVisit(nodes.instruction(node).operand(), after);
            case JUMP -> wantsEntering(node, after);
            // The two sides may leave different numbers of values on the stack, and so shift those beneath.
            case JUMP_IF -> after.operands() != 0 || wantsEntering(node, after);
            case RANDOM, LIST_RANDOM, SEED_RANDOM -> after.wants(places.seed());
            case SHUFFLE -> after.wants(places.seed()) || after.wants(places.of(node));
            default -> false;
        };
    }

    private boolean wantsEntering(int node, Demand after) {
        return nodes.instruction(node).enters().stream().anyMatch(counter -> wantsVisit(counter, after));
    }

    private boolean wantsVisit(int counter, Demand after) {
        return after.wants(places.count(counter)) || after.wants(places.age(counter));
    }

    private long operandsWanted(int node, boolean used) {
        long deciding = model.risks().decidingOperands(node);
        return deciding
                | switch (nodes.op(node)) {
                    case JUMP_IF, JUMP_INDIRECT, CALL_INDIRECT, TUNNEL_INDIRECT, TUNNEL_RETURN ->
                        needed.get(node) ? 1 : 0;
                    case CHOICE -> nodes.choicePoint(node).conditional() ? 1 : 0;
                    // A shuffle goes by its size and the cards dealt, never by the visit index beneath.
                    case SHUFFLE -> used ? 1 : 0;
                    default -> used ? (1L << nodes.pops(node)) - 1 : 0;
                };
    }

    private Demand placesBefore(int node, Demand after, boolean result, boolean effect) {
        int place = places.of(node);
        return switch (nodes.op(node)) {
            case SET_GLOBAL, DECLARE_TEMP -> overwrites(node) ? after.with(place, false) : after;
            case SET_TEMP -> {
                if (model.risks().maySetUndeclared(node)) {
                    yield after.withAll(shapes.aliases(place));
                } else if (shapes.mayBeReference(place)) {
                    yield effect ? after.withAll(references(place)) : after;
                }
                yield overwrites(node) ? after.with(place, false) : after;
            }
            case REF_TEMP -> result ? after.withAll(references(place)) : after;
            case CHOICE -> {
                int counter = nodes.choicePoint(node).onceCounter();
                yield counter < 0 ? after : after.with(places.count(counter), true);
            }
            case SEED_RANDOM -> after.with(places.seed(), false);
            case RANDOM, LIST_RANDOM, SHUFFLE -> beforeDraw(node, after, result, effect);
            default -> result ? after.withAll(shapes.sources(node)) : after;
        };
    }

    private Demand beforeDraw(int node, Demand after, boolean result, boolean effect) {
        boolean isShuffle = nodes.op(node) == Op.SHUFFLE;
        if (!result && !effect) {
            return after;
        } else if (result || isShuffle) {
            steeringDraws.set(nodes.address(node));
        }
        Demand seeded = after.with(places.seed(), model.isSeeded());
        return isShuffle ? seeded.with(places.of(node), true) : seeded;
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
