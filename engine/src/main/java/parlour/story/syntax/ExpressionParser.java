package parlour.story.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.text.Message;

/** Reads expressions. */
final class ExpressionParser {
    /** Longer signs come before those that they start with. Ink gives each of its sums a level of its own. */
    private enum Infix {
        AND("&&", 1, "and"),
        OR("||", 1, "or"),
        HAS_NOT("!?", 3, "hasnt"),
        EQUAL("==", 2),
        AT_LEAST(">=", 2),
        AT_MOST("<=", 2),
        NOT_EQUAL("!=", 2),
        LESS("<", 2),
        GREATER(">", 2),
        HAS("?", 3, "has"),
        INTERSECT("^", 3),
        ADD("+", 4),
        SUBTRACT("-", 5),
        MULTIPLY("*", 6),
        DIVIDE("/", 7),
        MOD("%", 8, "mod");

        private final String sign;
        private final int precedence;
        private final String word;

        Infix(String sign, int precedence) {
            this(sign, precedence, "");
        }

        Infix(String sign, int precedence, String word) {
            this.sign = sign;
            this.precedence = precedence;
            this.word = word;
        }
    }

    private static final List<Infix> INFIXES = List.of(Infix.values());

    private final Cursor in;
    private final Supplier<List<Node>> stringContent;

    /** A warning that is not yet given. */
    record Doubt(int offset, Message message) {}

    /** What the author should know of the expressions so far. A wrong guess at an expression takes its own back. */
    final List<Doubt> doubts = new ArrayList<>();

    ExpressionParser(Cursor in, Supplier<List<Node>> stringContent) {
        this.in = in;
        this.stringContent = stringContent;
    }

    /** Reads an expression and the spaces round it. */
    Expr expression() {
        return above(0);
    }

    /** Reads the arguments in brackets that follow a name, if there are any. */
    List<Expr> arguments() {
        List<Expr> arguments = new ArrayList<>();
        if (in.takeSpaced("(")) {
            while (!in.sees(")") && (arguments.isEmpty() || in.takeSpaced(",")) && !in.sees(")")) {
                arguments.add(in.nested(this::expression));
            }
            in.expect(")", Message.of("syntax.want.argumentsEnd"));
        }
        return List.copyOf(arguments);
    }

    private Expr above(int precedence) {
        Expr first = unary();
        List<Expr.Link> rest = new ArrayList<>();
        while (true) {
            int start = in.offset;
            Infix infix = infix();
            if (infix == null || infix.precedence <= precedence) {
                in.offset = start;
                return rest.isEmpty() ? first : new Expr.Chain(first, List.copyOf(rest));
            }
            Expr operand = above(infix.precedence);
            // Only an operator that binds tighter than the "*" before it is taken at the precedence of that "*".
            if (precedence == Infix.MULTIPLY.precedence
                    && rest.isEmpty()
                    && !(first instanceof Expr.Decimal || operand instanceof Expr.Decimal)) {
                doubts.add(new Doubt(start, Message.of("syntax.dividesFirst", infix.sign)));
            }
            rest.add(new Expr.Link(infix == Infix.INTERSECT ? "L^" : infix.sign, operand));
        }
    }

    private @Nullable Infix infix() {
        if (in.sees("->")) {
            return null;
        } else if (takeLongDash()) {
            return Infix.SUBTRACT;
        }
        for (Infix infix : INFIXES) {
            if (in.take(infix.sign) || (!infix.word.isEmpty() && in.takeWord(infix.word))) {
                return infix;
            }
        }
        return null;
    }

    private boolean takeLongDash() {
        boolean taken = in.take("–") || in.take("−");
        if (taken) {
            doubts.add(new Doubt(in.offset, Message.of("syntax.curled")));
        }
        return taken;
    }

    private Expr unary() {
        in.skipSpaces();
        if (in.takeSpaced("->")) {
            int start = in.offset;
            String target = in.takePath();
            if (target.isEmpty()) {
                throw in.expected(Message.of("syntax.want.targetValue"));
            }
            return in.spanned(new Expr.Target(target), start, in.offset);
        } else if (in.take("-") || takeLongDash()) {
            return negative(in.nested(this::unary));
        } else if (in.take("!") || in.takeWord("not")) {
            return opposite(in.nested(this::unary));
        }
        Expr value = primary();
        in.skipSpaces();
        return value;
    }

    private static Expr negative(Expr operand) {
        if (operand instanceof Expr.Whole whole) {
            return new Expr.Whole(-whole.number());
        }
        return operand instanceof Expr.Decimal decimal
                ? new Expr.Decimal(-decimal.number())
                : new Expr.Unary("_", operand);
    }

    private static Expr opposite(Expr operand) {
        if (operand instanceof Expr.Whole whole) {
            return new Expr.Truth(whole.number() == 0);
        } else if (operand instanceof Expr.Decimal decimal) {
            return new Expr.Truth(decimal.number() == 0);
        }
        return operand instanceof Expr.Truth truth ? new Expr.Truth(!truth.truth()) : new Expr.Unary("!", operand);
    }

    private Expr primary() {
        if (in.sees("(")) {
            return bracketed();
        } else if (in.sees("\"")) {
            return in.nested(this::quoted);
        } else if (in.sees("“") || in.sees("”")) {
            return curlyQuoted();
        } else if (in.takeWord("true")) {
            return new Expr.Truth(true);
        } else if (in.takeWord("false")) {
            return new Expr.Truth(false);
        }
        int start = in.offset;
        String name = in.takePath();
        if (name.isEmpty()) {
            return number();
        }
        return in.sees("(") ? new Expr.Call(name, arguments()) : in.spanned(new Expr.Name(name), start, in.offset);
    }

    private Expr bracketed() {
        in.takeSpaced("(");
        int inside = in.offset;
        List<String> names = new ArrayList<>();
        do {
            names.add(in.takePath());
        } while (in.takeSpaced(","));
        names.remove("");
        if (!names.contains("") && !names.contains("true") && !names.contains("false") && in.take(")")) {
            return in.named(new Expr.Items(names), inside, String.join("", names));
        }
        in.offset = inside;
        Expr value = in.nested(this::expression);
        in.expect(")", Message.of("syntax.want.bracketEnd"));
        return value;
    }

    private Expr quoted() {
        in.take("\"");
        List<Node> content = stringContent.get();
        if (in.take("\"")) {
            return new Expr.Quoted(List.copyOf(content));
        }
        boolean curlyEnd = !content.isEmpty()
                && content.get(content.size() - 1) instanceof Node.Text text
                && text.text().contains("”");
        throw curlyEnd ? in.fault(Message.of("syntax.curlyEnd")) : in.expected(Message.of("syntax.want.stringEnd"));
    }

    private Expr curlyQuoted() {
        int open = in.offset++;
        while ("“”\"\n{}|".indexOf(in.peek()) < 0) {
            in.offset++;
        }
        String text = in.since(open + 1);
        if ("“”\"".indexOf(in.peek()) < 0) {
            in.offset = open;
            throw in.expected(Message.of("syntax.want.value"));
        }
        in.offset++;
        doubts.add(new Doubt(open, Message.of("syntax.curled")));
        return new Expr.Quoted(text.isEmpty() ? List.of() : List.of(new Node.Text(in.position(open), text)));
    }

    private Expr number() {
        int start = in.offset;
        skipDigits();
        if (in.offset == start) {
            throw in.expected(Message.of("syntax.want.value"));
        }
        if (in.take(".")) {
            skipDigits();
            float decimal = Float.parseFloat(in.since(start));
            if (Float.isFinite(decimal)) {
                return new Expr.Decimal(decimal);
            }
        } else if (in.offset - start <= 18 && Long.parseLong(in.since(start)) <= Integer.MAX_VALUE) {
            return new Expr.Whole(Integer.parseInt(in.since(start)));
        }
        throw in.fault(Message.of("syntax.largeNumber"));
    }

    private void skipDigits() {
        while (Cursor.isDigit(in.peek())) {
            in.offset++;
        }
    }
}
