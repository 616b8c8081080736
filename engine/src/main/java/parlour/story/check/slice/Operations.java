package parlour.story.check.slice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.story.program.Arithmetic;
import parlour.story.program.ListItem;
import parlour.story.program.ListTable;
import parlour.story.program.Operator;
import parlour.story.program.Signature.Need;
import parlour.story.program.StoryFault;
import parlour.story.program.Value;
import parlour.text.Message;

/**
 * What ink's operators do to shapes. The kinds of the operands and their truth decide the kind of the result, and
 * whether there is one, so this asks the real operator about samples and keeps no second table of the rules.
 */
final class Operations {
    /** Values of each of {@link Shape}'s kinds, in the order of their bits: one that counts as true, then any other. */
    private static final List<List<Value>> SAMPLES = List.of(
            List.of(Value.of(1), Value.of(0)),
            List.of(Value.of(true), Value.of(false)),
            List.of(new Value.Real(1), new Value.Real(0)),
            List.of(Value.of("a"), Value.of("")),
            List.of(Value.Items.of(new ListItem(0, "", "", 1)), Value.Items.EMPTY),
            List.of(new Value.Target(0, 0, "")),
            List.of(Value.NOTHING),
            List.of(new Value.Reference(0, 0)));

    private static final int FAILS = Shape.MISSING;

    private record Question(Operator operator, int left, int right) {}

    private final ListTable lists;
    private final Map<Question, Integer> answers = new HashMap<>();

    Operations(ListTable lists) {
        this.lists = lists;
    }

    /** What an operator might give. One that takes a single value is given it twice. */
    Shape result(Operator operator, Shape left, Shape right) {
        if (left.isConstant()
                && right.isConstant()
                && !mayFail(operator, left, right)
                && !mayDivideByZero(operator, right)) {
            return Shape.of(apply(operator, Value.of((int) left.low()), Value.of((int) right.low())));
        }
        Shape any = Shape.any(outcomes(operator, left, right) & ~FAILS);
        return operator == Operator.ADD && any.kinds() == Shape.TEXT
                ? joined(left, right).orElse(any)
                : any;
    }

    /** The texts that a join can make, if they are few. A typed answer that is compared with one need only be those. */
    private Optional<Shape> joined(Shape left, Shape right) {
        List<Value> firsts = left.values();
        List<Value> seconds = right.values();
        return firsts.stream()
                .flatMap(first -> seconds.stream().map(second -> Shape.of(apply(Operator.ADD, first, second))))
                .reduce(Shape::or);
    }

    /** Whether an operator might be given a kind of value that it cannot take. */
    boolean mayFail(Operator operator, Shape left, Shape right) {
        return (outcomes(operator, left, right) & FAILS) != 0;
    }

    /** Whether an instruction might be given a value that is not what it needs. */
    static boolean mayRefuse(Need need, Shape shape) {
        if (need == Need.ANYTHING) {
            return false;
        }
        try {
            samples(shape, true).forEach(value -> need.require(value, Message.verbatim("")));
            shape.counters().forEach(counter -> need.require(new Value.Target(0, counter, ""), Message.verbatim("")));
            return false;
        } catch (StoryFault refused) {
            return true;
        }
    }

    private static List<Value> samples(Shape shape, boolean withFalse) {
        List<Value> samples = new ArrayList<>();
        for (int kind = 0; kind < SAMPLES.size(); kind++) {
            if (shape.mayBe(1 << kind)) {
                samples.addAll(withFalse ? SAMPLES.get(kind) : SAMPLES.get(kind).subList(0, 1));
            }
        }
        return samples;
    }

    static boolean mayDivideByZero(Operator operator, Shape divisor) {
        return (operator == Operator.DIVIDE || operator == Operator.MOD)
                && (divisor.mayBe(Shape.REAL) || (divisor.low() <= 0 && divisor.high() >= 0));
    }

    private int outcomes(Operator operator, Shape left, Shape right) {
        return answers.computeIfAbsent(new Question(operator, left.kinds(), right.kinds()), unused -> {
            int kinds = 0;
            // Dividing by zero is judged apart, by the divisor's range.
            boolean divides = operator == Operator.DIVIDE || operator == Operator.MOD;
            for (Value one : samples(left, true)) {
                for (Value other : samples(right, !divides)) {
                    kinds |= outcome(operator, one, other);
                }
            }
            return kinds;
        });
    }

    private int outcome(Operator operator, Value left, Value right) {
        try {
            return Shape.of(apply(operator, left, right)).kinds();
        } catch (StoryFault refused) {
            return FAILS;
        }
    }

    private Value apply(Operator operator, Value left, Value right) {
        return operator.arity() == 1
                ? Arithmetic.apply(operator, left, lists)
                : Arithmetic.apply(operator, left, right, lists);
    }
}
