package parlour.story.compile;

import java.util.List;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;

/** Tells which expressions have a value before play begins. */
final class Literals {
    private Literals() {}

    /** Whether it is a number, a truth, a divert target or a string with no logic in it. */
    static boolean isPlain(Expr value) {
        if (value instanceof Expr.Quoted quoted) {
            return quoted.content().stream().allMatch(Node.Text.class::isInstance);
        }
        return value instanceof Expr.Whole
                || value instanceof Expr.Decimal
                || value instanceof Expr.Truth
                || value instanceof Expr.Target;
    }

    /** Whether two expressions are the same plain value, wherever they were written. */
    static boolean same(Expr one, Expr other) {
        if (!isPlain(one) || !isPlain(other)) {
            return false;
        }
        return (one instanceof Expr.Quoted first && other instanceof Expr.Quoted second)
                ? words(first).equals(words(second))
                : one.equals(other);
    }

    private static List<String> words(Expr.Quoted quoted) {
        return quoted.content().stream().map(node -> ((Node.Text) node).text()).toList();
    }
}
