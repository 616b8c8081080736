package parlour.story.check.slice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.story.check.graph.Effort;
import parlour.story.program.Op;
import parlour.story.program.Operator;

/** Gives each place its {@link Lasso}, by following every value that is read from it to where it is used. */
final class Lassos {
    /** The biggest step of a counter that is taken never to wrap round. */
    private static final int BIGGEST_STEP = 1000;

    private static final int LONGEST_TRIP = 2000;

    /** A number on its way to a node, beneath so many other values, with an amount in a range added to it. */
    private record Trip(int node, int beneath, long least, long most) {}

    /** A number that is read from one place and stored in another, or the same. */
    private record Copy(int from, int to, long least, long most) {}

    private final Model model;
    private final Nodes nodes;
    private final Liveness liveness;
    private final Lasso[] lassos;
    private final List<Copy> copies = new ArrayList<>();
    private final Deque<Trip> trips = new ArrayDeque<>();
    private List<Integer> sources = List.of();

    Lassos(Model model, Liveness liveness, Effort effort) {
        this.model = model;
        this.nodes = model.nodes();
        this.liveness = liveness;
        lassos = new Lasso[model.places().size()];
        Lasso counted = Lasso.SIGN.beforeStep(1, 1);
        Arrays.setAll(lassos, place -> model.places().isCounted(place) ? counted : Lasso.SIGN);
        for (int node = 0; node < nodes.size(); node++) {
            sources = model.shapes().sources(node);
            if (!sources.isEmpty()) {
                follow(node, effort);
            }
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Copy copy : copies) {
                effort.step();
                Lasso finer = lassos[copy.from()].and(lassos[copy.to()].beforeStep(copy.least(), copy.most()));
                changed |= !finer.equals(lassos[copy.from()]);
                lassos[copy.from()] = finer;
            }
        }
    }

    /** The number that stands for this one in a place. */
    int fold(int place, int number) {
        return lassos[place].fold(number);
    }

    /** The places that are added to or taken from, and so count something. */
    BitSet stepped() {
        BitSet stepped = new BitSet();
        copies.stream()
                .filter(copy -> copy.from() == copy.to() && (copy.least() != 0 || copy.most() != 0))
                .forEach(copy -> stepped.set(copy.from()));
        return stepped;
    }

    private void follow(int reader, Effort effort) {
        int offset = nodes.op(reader) == Op.VISIT_INDEX ? -1 : 0;
        carry(reader, 0, offset, offset);
        Set<Trip> made = new HashSet<>();
        while (!trips.isEmpty()) {
            Trip trip = trips.pop();
            effort.step();
            if (made.size() > LONGEST_TRIP) {
                tell(Lasso.EXACT);
            } else if (liveness.before(trip.node()).wantsOperand(trip.beneath()) && made.add(trip)) {
                arrive(trip);
            }
        }
    }

    private void carry(int from, int beneath, long least, long most) {
        for (int next : model.flow().next().from(from)) {
            trips.push(new Trip(next, beneath, least, most));
        }
    }

    private void arrive(Trip trip) {
        int node = trip.node();
        if (trip.beneath() >= nodes.pops(node)) {
            carry(node, trip.beneath() - nodes.pops(node) + nodes.pushes(node), trip.least(), trip.most());
            return;
        }
        switch (nodes.op(node)) {
            case DUPLICATE -> {
                carry(node, 0, trip.least(), trip.most());
                carry(node, 1, trip.least(), trip.most());
            }
            case SET_GLOBAL, SET_TEMP, DECLARE_TEMP -> {
                for (int to : model.shapes().destinations(node)) {
                    sources.forEach(from -> copies.add(new Copy(from, to, trip.least(), trip.most())));
                }
            }
            case JUMP_IF, CHOICE -> tell(around(0, 0, trip));
            case UNARY -> tell(nodes.instruction(node).operator() == Operator.NOT ? around(0, 0, trip) : Lasso.EXACT);
            case BINARY -> tell(toldBy(nodes.instruction(node).operator(), trip));
            // Any other use tells every number apart, which is always safe.
            default -> tell(Lasso.EXACT);
        }
    }

    /** What an operator can tell apart. Adding tells nothing yet: the sum travels on. */
    private Lasso toldBy(Operator operator, Trip trip) {
        boolean isLeft = trip.beneath() == 1;
        Shape other = model.shapes().operand(trip.node(), isLeft ? 0 : 1);
        if (operator == Operator.AND || operator == Operator.OR) {
            return around(0, 0, trip);
        } else if (other.kinds() == 0 || !other.isOnly(Shape.INT | Shape.BOOL)) {
            return Lasso.EXACT;
        }
        return switch (operator) {
            case EQUAL, NOT_EQUAL, GREATER, LESS_OR_EQUAL -> around(other.low(), other.high(), trip);
            case LESS, GREATER_OR_EQUAL -> around(other.low(), other.high() - (isLeft ? 1 : 0), trip);
            case MIN -> new Lasso(Lasso.EXACT.low(), other.high() - 1 - trip.least(), 1);
            case MAX -> new Lasso(other.low() + 1 - trip.most(), Lasso.EXACT.high(), 1);
            case ADD -> add(trip, other.low(), other.high());
            case SUBTRACT -> isLeft ? add(trip, -other.high(), -other.low()) : Lasso.EXACT;
            case DIVIDE, MOD -> {
                if (!isLeft && !liveness.isResultWanted(trip.node())) {
                    yield around(0, 0, trip);
                }
                boolean cycles = operator == Operator.MOD && isLeft && other.isConstant() && other.low() > 0;
                yield cycles ? new Lasso(-trip.most(), -trip.least() - 1, (int) other.low()) : Lasso.EXACT;
            }
            default -> Lasso.EXACT;
        };
    }

    private Lasso add(Trip trip, long least, long most) {
        if (trip.least() + least < -BIGGEST_STEP || trip.most() + most > BIGGEST_STEP) {
            return Lasso.EXACT;
        }
        carry(trip.node(), 0, trip.least() + least, trip.most() + most);
        return Lasso.SIGN;
    }

    /** Tells apart the numbers that might arrive within a range. */
    private static Lasso around(long low, long high, Trip trip) {
        return new Lasso(low - trip.most(), high - trip.least(), 1);
    }

    private void tell(Lasso lasso) {
        for (int place : sources) {
            lassos[place] = lassos[place].and(lasso);
        }
    }
}
