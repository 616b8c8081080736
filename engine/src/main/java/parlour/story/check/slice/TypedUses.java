package parlour.story.check.slice;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import parlour.story.check.graph.Effort;
import parlour.story.program.Op;
import parlour.story.program.Operator;
import parlour.story.program.Value;
import parlour.story.run.State;

/**
 * Follows what a player types into one variable to everything that uses it. If it is only printed, copied, and compared
 * with values that are known beforehand, then a few answers stand for all.
 */
final class TypedUses {
    private static final int MOST_NUMBERS_A_COMPARISON = 200;
    private static final int MOST_TRIES = 400;
    private static final Set<Operator> ORDERINGS =
            EnumSet.of(Operator.GREATER, Operator.LESS, Operator.GREATER_OR_EQUAL, Operator.LESS_OR_EQUAL);

    /** The answer on its way to a node, beneath so many other values. */
    private record Trip(int node, int beneath) {}

    private final Model model;
    private final Nodes nodes;
    private final Liveness liveness;
    private final Set<Integer> holders = new HashSet<>();
    private final Deque<Trip> trips = new ArrayDeque<>();
    private final Set<Trip> made = new HashSet<>();
    private final Set<String> texts = new TreeSet<>();
    private final Set<Long> numbers = new TreeSet<>();
    private boolean isExhaustive = true;

    TypedUses(Model model, Liveness liveness, int slot, Effort effort) {
        this.model = model;
        this.nodes = model.nodes();
        this.liveness = liveness;
        holders.add(slot);
        for (int known = 0; known < holders.size(); ) {
            known = holders.size();
            for (int node = 0; node < nodes.size(); node++) {
                effort.step();
                if (!Collections.disjoint(model.shapes().sources(node), holders)) {
                    carry(node, 0);
                }
            }
            while (!trips.isEmpty()) {
                Trip trip = trips.pop();
                effort.step();
                if (trip.beneath() > Long.SIZE) {
                    isExhaustive = false;
                } else if (liveness.before(trip.node()).wantsOperand(trip.beneath()) && made.add(trip)) {
                    arrive(trip);
                }
            }
        }
    }

    /** What to type in a state. Where the uses are not all understood, the story's own values are worth a guess. */
    Answers answers(State state, int slot) {
        String other = Answers.ANY;
        while (texts.contains(other)) {
            other += "x";
        }
        Set<String> tries = new LinkedHashSet<>(List.of(other));
        tries.addAll(texts);
        numbers.forEach(number -> tries.add(number.toString()));
        if (state.global(slot) instanceof Value.Int || !isExhaustive) {
            tries.addAll(List.of("1", "0"));
        }
        if (!isExhaustive) {
            state.variables().values().stream()
                    .filter(Answers::couldBeTyped)
                    .forEach(value -> tries.add(value.toString()));
        }
        return new Answers(
                tries.stream().filter(Answers::isAccepted).limit(MOST_TRIES).toList(),
                isExhaustive && tries.size() <= MOST_TRIES);
    }

    private void carry(int from, int beneath) {
        for (int next : model.flow().next().from(from)) {
            trips.push(new Trip(next, beneath));
        }
    }

    private void arrive(Trip trip) {
        int node = trip.node();
        Op op = nodes.op(node);
        if (trip.beneath() >= nodes.pops(node)) {
            carry(node, trip.beneath() - nodes.pops(node) + nodes.pushes(node));
        } else if (op == Op.DUPLICATE) {
            carry(node, 0);
            carry(node, 1);
        } else if (!model.shapes().destinations(node).isEmpty()) {
            holders.addAll(model.shapes().destinations(node));
        } else if (op == Op.JUMP_IF
                || op == Op.CHOICE
                || (op == Op.UNARY && nodes.instruction(node).operator() == Operator.NOT)) {
            around(0, 0);
        } else if (op == Op.PRINT) {
            // No answer is blank or has a line break, so only a string or an order can tell two apart.
            isExhaustive &=
                    !liveness.before(node).wantsOutput() && !model.tags().isInOrder(nodes.address(node));
        } else if (op == Op.BINARY) {
            operate(node, model.shapes().operand(node, 1 - trip.beneath()));
        } else {
            isExhaustive = false;
        }
    }

    private void operate(int node, Shape other) {
        Operator operator = nodes.instruction(node).operator();
        boolean isEquality = operator == Operator.EQUAL || operator == Operator.NOT_EQUAL;
        if (operator == Operator.AND || operator == Operator.OR || !liveness.isResultWanted(node)) {
            // Truth, and whether a sum fails, go only by the kind of a value and whether it is zero.
            around(0, 0);
            return;
        }
        if (other.mayBe(Shape.INT | Shape.BOOL)) {
            around(other.low(), other.high());
        }
        if (other.mayBe(Shape.BOOL)) {
            texts.addAll(List.of("true", "false"));
        }
        other.texts().forEach(this::text);
        isExhaustive &= (isEquality || ORDERINGS.contains(operator)) && !other.mayBe(Shape.REAL);
    }

    private void text(String text) {
        // What is typed has its markup disarmed, so more than one answer may or may not match such a text.
        isExhaustive &= !text.equals(Shape.ANY_TEXT) && text.chars().noneMatch(c -> c == '<' || c == '&');
        if (text.matches("-?\\d{1,9}")) {
            around(Long.parseLong(text), Long.parseLong(text));
        }
        if (!text.equals(Shape.ANY_TEXT)) {
            texts.add(text);
        }
    }

    private void around(long low, long high) {
        // Ten digits are stored as text.
        if (high - low > MOST_NUMBERS_A_COMPARISON || Math.max(-low, high) >= 999_999_999) {
            isExhaustive = false;
        } else {
            LongStream.rangeClosed(low - 1, high + 1).forEach(numbers::add);
        }
    }
}
