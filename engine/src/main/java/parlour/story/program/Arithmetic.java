package parlour.story.program;

import org.jspecify.annotations.Nullable;
import parlour.text.Message;

/** What ink's operators do. A value that an operator cannot take is a {@link StoryFault}. */
public final class Arithmetic {
    private Arithmetic() {}

    /** Whether a value counts as true in a condition. */
    public static boolean isTrue(Value value) {
        if (value instanceof Value.Bool bool) {
            return bool.truth();
        } else if (value instanceof Value.Int whole) {
            return whole.number() != 0;
        } else if (value instanceof Value.Real real) {
            return real.number() != 0;
        } else if (value instanceof Value.Text text) {
            return !text.text().isEmpty();
        } else if (value instanceof Value.Items list) {
            return !list.items().isEmpty();
        } else if (value instanceof Value.Target target) {
            throw StoryFault.error(Message.of("run.targetAsCondition", target.name()));
        }
        return false;
    }

    /** Applies an operator that takes one value. */
    public static Value apply(Operator operator, Value value, ListTable lists) {
        Value result = null;
        if (isWhole(value)) {
            result = onWhole(operator, whole(value));
        } else if (value instanceof Value.Real real) {
            result = onReal(operator, real.number());
        } else if (value instanceof Value.Items list) {
            result = ListArithmetic.apply(operator, list, lists);
        }
        if (result == null) {
            throw StoryFault.error(Message.of("run.operatorOnOne", operator.written(), value.kind()));
        }
        return result;
    }

    /** Applies an operator that takes two values, first widening the narrower: whole, then decimal, then text. */
    public static Value apply(Operator operator, Value left, Value right, ListTable lists) {
        Value result = null;
        if (isWhole(left) && isWhole(right)) {
            result = onWholes(operator, whole(left), whole(right));
        } else if (isNumber(left) && isNumber(right)) {
            result = onReals(operator, real(left), real(right));
        } else if (isPrintable(left) && isPrintable(right)) {
            result = onTexts(operator, left.toString(), right.toString());
        } else if (left instanceof Value.Target one && right instanceof Value.Target other) {
            result = onEquality(operator, one.equals(other));
        } else if (!(left instanceof Value.Nothing || right instanceof Value.Nothing)) {
            result = ListArithmetic.apply(operator, left, right, lists);
        }
        if (result == null) {
            throw StoryFault.error(Message.of("run.operatorOnTwo", operator.written(), left.kind(), right.kind()));
        }
        return result;
    }

    private static @Nullable Value onWhole(Operator operator, int x) {
        return switch (operator) {
            case NEGATE -> Value.of(-x);
            case NOT -> Value.of(x == 0);
            case FLOOR, CEILING, INT -> Value.of(x);
            case FLOAT -> new Value.Real((float) x);
            default -> null;
        };
    }

    private static @Nullable Value onReal(Operator operator, float x) {
        return switch (operator) {
            case NEGATE -> new Value.Real(-x);
            case NOT -> Value.of(x == 0);
            case FLOOR -> new Value.Real((float) Math.floor(x));
            case CEILING -> new Value.Real((float) Math.ceil(x));
            case INT -> Value.of((int) x);
            case FLOAT -> new Value.Real(x);
            default -> null;
        };
    }

    private static @Nullable Value onWholes(Operator operator, int x, int y) {
        return switch (operator) {
            case ADD -> Value.of(x + y);
            case SUBTRACT -> Value.of(x - y);
            case MULTIPLY -> Value.of(x * y);
            case DIVIDE, MOD -> {
                requireDivisor(y != 0);
                yield Value.of(operator == Operator.MOD ? x % y : x / y);
            }
            case MIN -> Value.of(Math.min(x, y));
            case MAX -> Value.of(Math.max(x, y));
            default -> onNumbers(operator, x, y);
        };
    }

    private static @Nullable Value onReals(Operator operator, float x, float y) {
        return switch (operator) {
            case ADD -> new Value.Real(x + y);
            case SUBTRACT -> new Value.Real(x - y);
            case MULTIPLY -> new Value.Real(x * y);
            case DIVIDE, MOD -> {
                requireDivisor(y != 0);
                yield new Value.Real(operator == Operator.MOD ? x % y : x / y);
            }
            case MIN -> new Value.Real(Math.min(x, y));
            case MAX -> new Value.Real(Math.max(x, y));
            default -> onNumbers(operator, x, y);
        };
    }

    private static @Nullable Value onNumbers(Operator operator, double x, double y) {
        return switch (operator) {
            case GREATER -> Value.of(x > y);
            case LESS -> Value.of(x < y);
            case GREATER_OR_EQUAL -> Value.of(x >= y);
            case LESS_OR_EQUAL -> Value.of(x <= y);
            case AND -> Value.of(x != 0 && y != 0);
            case OR -> Value.of(x != 0 || y != 0);
            case POW -> new Value.Real((float) StrictMath.pow(x, y));
            default -> onEquality(operator, x == y);
        };
    }

    private static @Nullable Value onTexts(Operator operator, String x, String y) {
        return switch (operator) {
            case ADD -> Value.of(x + y);
            case HAS -> Value.of(x.contains(y));
            case HAS_NOT -> Value.of(!x.contains(y));
            default -> onEquality(operator, x.equals(y));
        };
    }

    static @Nullable Value onEquality(Operator operator, boolean equal) {
        return switch (operator) {
            case EQUAL -> Value.of(equal);
            case NOT_EQUAL -> Value.of(!equal);
            default -> null;
        };
    }

    private static void requireDivisor(boolean usable) {
        if (!usable) {
            throw StoryFault.error(Message.of("run.divisionByZero"));
        }
    }

    private static boolean isWhole(Value value) {
        return value instanceof Value.Int || value instanceof Value.Bool;
    }

    private static boolean isNumber(Value value) {
        return isWhole(value) || value instanceof Value.Real;
    }

    private static boolean isPrintable(Value value) {
        return isNumber(value) || value instanceof Value.Text;
    }

    private static int whole(Value value) {
        if (value instanceof Value.Int whole) {
            return whole.number();
        }
        return isTrue(value) ? 1 : 0;
    }

    private static float real(Value value) {
        return value instanceof Value.Real real ? real.number() : (float) whole(value);
    }
}
