package parlour.story.check.slice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.story.check.graph.Effort;
import parlour.story.check.graph.IntList;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Signature.Store;
import parlour.story.program.Value;

/** What each variable might ever hold, and what might be on the stack at each node. */
final class Shapes {
    private final Flow flow;
    private final Nodes nodes;
    private final Places places;
    private final Operations operations;
    private final Effort effort;
    private final Shape[] variables;
    private final ShapeStack[] stacks;
    private final BitSet undeclared = new BitSet();
    private final Map<Integer, Set<Integer>> readers = new HashMap<>();
    private final Worklist work;

    /** @param inputs the global variables that a player can type into */
    Shapes(Program program, Flow flow, Places places, BitSet inputs, Effort effort) {
        this.flow = flow;
        this.nodes = flow.nodes();
        this.places = places;
        this.effort = effort;
        operations = new Operations(program.lists());
        work = new Worklist(flow.next(), true);
        variables = new Shape[places.size()];
        Arrays.fill(variables, Shape.NONE);
        for (int slot = 0; slot < program.globals().size(); slot++) {
            variables[slot] =
                    Shape.of(program.initialValue(slot)).or(Shape.any(inputs.get(slot) ? Shape.TEXT | Shape.INT : 0));
        }
        findUndeclared();
        undeclared.stream().forEach(place -> variables[place] = Shape.between(0, 0));
        stacks = new ShapeStack[nodes.size()];
        Arrays.fill(stacks, ShapeStack.UNREACHED);
        stacks[0] = ShapeStack.EMPTY;
        work.drain(effort, this::visit);
        readers.clear();
    }

    /** What a node finds on the stack beneath so many other values. */
    Shape operand(int node, int beneath) {
        return stacks[node].peek(beneath);
    }

    ShapeStack stack(int node) {
        return stacks[node];
    }

    Operations operations() {
        return operations;
    }

    /** A variable, and every other that it might stand for through {@code ref}. */
    List<Integer> aliases(int place) {
        if (variables[place].referents().isEmpty()) {
            return List.of(place);
        }
        List<Integer> found = new ArrayList<>(List.of(place));
        Set<Integer> met = new HashSet<>(found);
        for (int at = 0; at < found.size(); at++) {
            variables[found.get(at)].referents().stream().filter(met::add).forEach(found::add);
        }
        return found;
    }

    boolean mayBeReference(int place) {
        return variables[place].mayBe(Shape.REFERENCE);
    }

    /** Whether a temporary variable might be used before its declaration is played. */
    boolean mayBeUndeclared(int place) {
        return undeclared.get(place);
    }

    /** The places that a node might read a value from. */
    List<Integer> sources(int node) {
        return placesOf(nodes.op(node).signature().reads(), node);
    }

    /** The places that a node might store its operand in. */
    List<Integer> destinations(int node) {
        return nodes.pops(node) == 0
                ? List.of()
                : placesOf(nodes.op(node).signature().writes(), node);
    }

    /** The variables and counts among some stores, of which no instruction passes a value to or from more than one. */
    private List<Integer> placesOf(Set<Store> stores, int node) {
        for (Store store : stores) {
            List<Integer> found = switch (store) {
                case GLOBAL, VISITS, AGE, TURN -> List.of(places.of(node));
                case TEMP -> aliases(places.of(node));
                case TEMP_SLOT -> nodes.op(node) == Op.REF_TEMP ? List.of() : List.of(places.of(node));
                case TARGET_VISITS, TARGET_AGE ->
                    operand(node, 0).counters().stream()
                            .filter(counter -> counter >= 0)
                            .map(store == Store.TARGET_VISITS ? places::count : places::age)
                            .toList();
                case OUTPUT, ENTERED, SEED, DECK, OFFERS -> List.of();
            };
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    private void visit(int node) {
        if (!stacks[node].isReached()) {
            return;
        }
        refuseStrayReferences(node);
        ShapeStack after = stacks[node].pop(nodes.pops(node));
        for (int pushed = 0; pushed < nodes.pushes(node); pushed++) {
            after = after.push(result(node));
        }
        if (nodes.op(node) == Op.SET_TEMP) {
            watch(node);
        }
        for (int place : destinations(node)) {
            Shape stored = operand(node, 0);
            if (!variables[place].covers(stored)) {
                variables[place] = variables[place].or(stored);
                readers.getOrDefault(place, Set.of()).forEach(work::add);
            }
        }
        for (int next : flow.next().from(node)) {
            if (!stacks[next].covers(after)) {
                stacks[next] = stacks[next].isReached() ? stacks[next].or(after) : after;
                work.add(next);
            }
        }
    }

    private Shape result(int node) {
        Instruction instruction = nodes.instruction(node);
        Shape top = operand(node, 0);
        return switch (instruction.op()) {
            case PUSH -> Shape.of(instruction.value());
            case DUPLICATE -> top;
            case UNARY -> operations.result(instruction.operator(), top, top);
            case BINARY -> operations.result(instruction.operator(), operand(node, 1), top);
            case GET_GLOBAL, GET_TEMP ->
                watch(node).stream().map(place -> variables[place].plain()).reduce(Shape.NONE, Shape::or);
            case REF_GLOBAL, REF_TEMP -> Shape.referenceTo(Set.of(places.of(node)));
            case RANDOM -> Shape.between(operand(node, 1).low(), top.high());
            case END_STRING -> endsEmptyString(node) ? Shape.of(Value.of("")) : Shape.any(Shape.TEXT);
            case LIST_ITEM, LIST_RANGE, LIST_RANDOM -> Shape.any(Shape.LIST);
            case SEED_RANDOM, OUT_OF_CONTENT -> Shape.any(Shape.NOTHING);
            case READ_COUNT, VISIT_INDEX, TURNS_SINCE, READ_COUNT_OF, TURNS_SINCE_OF, TURNS, CHOICE_COUNT, SHUFFLE ->
                Shape.any(Shape.INT);
            case TEXT, NEWLINE, GLUE, PRINT, BEGIN_TAG, END_TAG, BEGIN_STRING, POP, SET_GLOBAL, SET_TEMP -> Shape.NONE;
            case DECLARE_TEMP, VISIT, JUMP, JUMP_IF, CALL, TUNNEL, JUMP_INDIRECT, CALL_INDIRECT -> Shape.NONE;
            case TUNNEL_INDIRECT, RETURN, TUNNEL_RETURN, THREAD, CHOICE, DONE, END, FAIL -> Shape.NONE;
        };
    }

    private boolean endsEmptyString(int node) {
        return Arrays.stream(flow.previous().from(node)).allMatch(before -> nodes.op(before) == Op.BEGIN_STRING);
    }

    /** The aliases of a node's variable, a change to any of which brings the node up again. */
    private List<Integer> watch(int node) {
        List<Integer> aliases = aliases(places.of(node));
        for (int place : aliases) {
            if (readers.computeIfAbsent(place, unused -> new HashSet<>()).add(node)) {
                effort.hold(48);
            }
        }
        return aliases;
    }

    /** A reference that outlives its frame points at whichever frame comes next, which is past predicting. */
    private void refuseStrayReferences(int node) {
        boolean mayBeGlobal = nodes.op(node) == Op.TUNNEL_RETURN;
        boolean keepsOperand =
                nodes.op(node) == Op.RETURN || nodes.op(node) == Op.SET_GLOBAL || nodes.op(node) == Op.SET_TEMP;
        int reach =
                mayBeGlobal && operand(node, 0).mayBe(Shape.TARGET) ? stacks[node].depth() + 1 : keepsOperand ? 1 : 0;
        for (int beneath = 0; beneath < reach; beneath++) {
            if (operand(node, beneath).referents().stream().anyMatch(place -> places.isTemp(place) || !mayBeGlobal)) {
                throw new Effort.GivenUp("a reference escapes");
            }
        }
    }

    /** Walks back from each use of a temporary variable, looking for a fresh frame before a declaration. */
    private void findUndeclared() {
        Map<Integer, IntList> uses = new HashMap<>();
        for (int node = 0; node < nodes.size(); node++) {
            if (places.isTemp(places.of(node)) && nodes.op(node) != Op.DECLARE_TEMP) {
                uses.computeIfAbsent(places.of(node), unused -> new IntList()).add(node);
            }
        }
        int[] metFor = new int[nodes.size()];
        uses.forEach((place, open) -> {
            while (!open.isEmpty() && !undeclared.get(place)) {
                int node = open.pop();
                effort.step();
                undeclared.set(place, flow.entries().get(node));
                for (int earlier : flow.donors().from(node)) {
                    boolean declares = nodes.op(earlier) == Op.DECLARE_TEMP && places.of(earlier) == place;
                    if (!declares && metFor[earlier] != place) {
                        metFor[earlier] = place;
                        open.add(earlier);
                    }
                }
            }
        });
    }
}
