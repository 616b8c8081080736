package parlour.story.program;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The operators and pure built-in functions of ink. */
public enum Operator {
    ADD("+", 2),
    SUBTRACT("-", 2),
    MULTIPLY("*", 2),
    DIVIDE("/", 2),
    MOD("%", 2),
    EQUAL("==", 2),
    NOT_EQUAL("!=", 2),
    GREATER(">", 2),
    LESS("<", 2),
    GREATER_OR_EQUAL(">=", 2),
    LESS_OR_EQUAL("<=", 2),
    AND("&&", 2),
    OR("||", 2),
    MIN("MIN", 2),
    MAX("MAX", 2),
    POW("POW", 2),
    HAS("?", 2),
    HAS_NOT("!?", 2),
    INTERSECT("L^", 2),
    NEGATE("_", 1),
    NOT("!", 1),
    FLOOR("FLOOR", 1),
    CEILING("CEILING", 1),
    INT("INT", 1),
    FLOAT("FLOAT", 1),
    LIST_MIN("LIST_MIN", 1),
    LIST_MAX("LIST_MAX", 1),
    LIST_ALL("LIST_ALL", 1),
    LIST_COUNT("LIST_COUNT", 1),
    LIST_VALUE("LIST_VALUE", 1),
    LIST_INVERT("LIST_INVERT", 1);

    private static final Map<String, Operator> BY_SYMBOL = Arrays.stream(values())
            .collect(Collectors.toUnmodifiableMap(operator -> operator.symbol, operator -> operator));

    private final String symbol;
    private final int arity;

    Operator(String symbol, int arity) {
        this.symbol = symbol;
        this.arity = arity;
    }

    /** The operator that ink's JSON spells this way. */
    public static Optional<Operator> forSymbol(String symbol) {
        return Optional.ofNullable(BY_SYMBOL.get(symbol));
    }

    /** How many values it takes. */
    public int arity() {
        return arity;
    }

    /** The operator as an author writes it. */
    public String written() {
        return switch (this) {
            case NEGATE -> "-";
            case NOT -> "not";
            case INTERSECT -> "^";
            default -> symbol;
        };
    }
}
