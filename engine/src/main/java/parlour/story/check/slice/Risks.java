package parlour.story.check.slice;

import java.util.Arrays;
import parlour.story.program.Op;
import parlour.story.program.Operator;

/** Says which instructions might stop the story with an error. A sum that only gets printed can still do that. */
final class Risks {
    private final Nodes nodes;
    private final Shapes shapes;
    private final int[] deciding;

    Risks(Nodes nodes, Shapes shapes) {
        this.nodes = nodes;
        this.shapes = shapes;
        deciding = new int[nodes.size()];
        Arrays.setAll(deciding, node -> missingOperands(node) | unfitOperands(node));
    }

    boolean mayFail(int node) {
        return decidingOperands(node) != 0 || maySetUndeclared(node);
    }

    /** Whether a node might assign to a temporary variable that has not been declared. */
    boolean maySetUndeclared(int node) {
        return nodes.op(node) == Op.SET_TEMP
                && shapes.destinations(node).stream().anyMatch(shapes::mayBeUndeclared);
    }

    /** A bit for each operand whose value decides whether the node fails, the top one lowest. */
    int decidingOperands(int node) {
        return deciding[node];
    }

    private int missingOperands(int node) {
        int missing = 0;
        for (int beneath = 0; beneath < nodes.pops(node); beneath++) {
            missing |= shapes.operand(node, beneath).mayBe(Shape.MISSING) ? 1 << beneath : 0;
        }
        return missing;
    }

    private int unfitOperands(int node) {
        Shape top = shapes.operand(node, 0);
        Shape second = shapes.operand(node, 1);
        Operator operator = nodes.instruction(node).operator();
        return switch (nodes.op(node)) {
            case UNARY -> shapes.operations().mayFail(operator, top, top) ? 0b1 : 0;
            case BINARY ->
                (shapes.operations().mayFail(operator, second, top) ? 0b11 : 0)
                        | (Operations.mayDivideByZero(operator, top) ? 0b1 : 0);
            case RANDOM -> top.isOnly(Shape.INT) && second.isOnly(Shape.INT) && second.high() <= top.low() ? 0 : 0b11;
            case LIST_ITEM, SHUFFLE, SEED_RANDOM -> top.isOnly(Shape.INT) ? 0 : 0b1;
            case LIST_RANDOM -> top.isOnly(Shape.LIST) ? 0 : 0b1;
            case LIST_RANGE -> shapes.operand(node, 2).isOnly(Shape.LIST) ? 0 : 0b100;
            case READ_COUNT_OF, TURNS_SINCE_OF ->
                top.isOnly(Shape.TARGET) && !top.counters().contains(-1) ? 0 : 0b1;
            case JUMP_IF -> top.mayBe(Shape.TARGET) ? 0b1 : 0;
            default -> 0;
        };
    }
}
