package parlour.story.check.slice;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.story.program.Arithmetic;
import parlour.story.program.ListTable;
import parlour.story.program.Operator;
import parlour.story.program.StoryFault;
import parlour.story.program.Value;

/**
 * What ink's operators do to shapes. The kinds of the operands decide the kind of the result, and whether there is one,
 * so this asks the real operator about a sample of each kind and keeps no second table of the rules.
 */
final class Operations {
    /** One value of each of {@link Shape}'s kinds, in the order of their bits. */
    private static final List<Value> SAMPLES = List.of(
            Value.of(1),
            Value.of(true),
            new Value.Real(1),
            Value.of("a"),
            Value.Items.EMPTY,
            new Value.Target(0, -1, ""),
            Value.NOTHING,
            new Value.Reference(0, 0));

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
        return Shape.any(outcomes(operator, left, right) & ~FAILS);
    }

    /** Whether an operator might be given a kind of value that it cannot take. */
    boolean mayFail(Operator operator, Shape left, Shape right) {
        return (outcomes(operator, left, right) & FAILS) != 0;
    }

    static boolean mayDivideByZero(Operator operator, Shape divisor) {
        return (operator == Operator.DIVIDE || operator == Operator.MOD)
                && (divisor.mayBe(Shape.REAL) || (divisor.low() <= 0 && divisor.high() >= 0));
    }

    private int outcomes(Operator operator, Shape left, Shape right) {
        return answers.computeIfAbsent(new Question(operator, left.kinds(), right.kinds()), unused -> {
            int kinds = 0;
            for (int l = 0; l < SAMPLES.size(); l++) {
                for (int r = 0; r < SAMPLES.size(); r++) {
                    if (left.mayBe(1 << l) && right.mayBe(1 << r)) {
                        kinds |= outcome(operator, SAMPLES.get(l), SAMPLES.get(r));
                    }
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
