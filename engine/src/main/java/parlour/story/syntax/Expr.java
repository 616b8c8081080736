package parlour.story.syntax;

import java.util.List;

/** An expression. Names with several parts are written with their dots. */
public sealed interface Expr {
    /** A whole number. */
    record Whole(int number) implements Expr {}

    /** A number with a point. */
    record Decimal(float number) implements Expr {}

    /** True or false. */
    record Truth(boolean truth) implements Expr {}

    /** A string, which may hold logic in braces. */
    record Quoted(List<Node> content) implements Expr {}

    /** A variable, a constant, an item of a LIST, or the number of visits to a place. */
    record Name(String name) implements Expr {}

    /** A list in brackets. One name in brackets may also be just that name. */
    record Items(List<String> names) implements Expr {}

    /** A place as a value, such as {@code -> cave}. */
    record Target(String name) implements Expr {}

    /** A call. */
    record Call(String name, List<Expr> arguments) implements Expr {}

    /** An operator, spelt as in ink's JSON, and its one operand. */
    record Unary(String operator, Expr operand) implements Expr {}

    /** Operands with operators between them, worked from left to right. It is flat so that a long sum is not deep. */
    record Chain(Expr first, List<Link> rest) implements Expr {}

    /** An operator, spelt as in ink's JSON, and the operand to its right. */
    record Link(String operator, Expr operand) {}
}
