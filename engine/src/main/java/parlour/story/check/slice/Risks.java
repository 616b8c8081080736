package parlour.story.check.slice;

import java.util.Arrays;
import java.util.List;
import parlour.story.program.Operator;
import parlour.story.program.Signature.Hazard;
import parlour.story.program.Signature.Need;

/** Says which instructions might stop the story with an error. A sum that only gets printed can still do that. */
final class Risks {
    private final Nodes nodes;
    private final Shapes shapes;
    private final int[] deciding;

    Risks(Nodes nodes, Shapes shapes) {
        this.nodes = nodes;
        this.shapes = shapes;
        deciding = new int[nodes.size()];
        Arrays.setAll(deciding, node -> unfitOperands(node) | hazardousOperands(node));
    }

    boolean mayFail(int node) {
        return decidingOperands(node) != 0 || maySetUndeclared(node);
    }

    /** Whether a node might assign to a temporary variable that has not been declared. */
    boolean maySetUndeclared(int node) {
        return nodes.op(node).signature().hazard() == Hazard.UNDECLARED
                && shapes.destinations(node).stream().anyMatch(shapes::mayBeUndeclared);
    }

    /** A bit for each operand whose value decides whether the node fails, the top one lowest. */
    int decidingOperands(int node) {
        return deciding[node];
    }

    private int unfitOperands(int node) {
        List<Need> needs = nodes.op(node).signature().takes();
        int unfit = 0;
        for (int beneath = 0; beneath < nodes.pops(node); beneath++) {
            Shape operand = shapes.operand(node, beneath);
            if (operand.mayBe(Shape.MISSING)
                    || (beneath < needs.size() && Operations.mayRefuse(needs.get(beneath), operand))) {
                unfit |= 1 << beneath;
            }
        }
        return unfit;
    }

    private int hazardousOperands(int node) {
        Shape top = shapes.operand(node, 0);
        Shape under = shapes.operand(node, Math.max(0, nodes.pops(node) - 1));
        int all = (1 << nodes.pops(node)) - 1;
        Operator operator = nodes.instruction(node).operator();
        return switch (nodes.op(node).signature().hazard()) {
            case NONE, UNDECLARED, ROUTE -> 0;
            case OPERATOR ->
                (shapes.operations().mayFail(operator, under, top) ? all : 0)
                        | (Operations.mayDivideByZero(operator, top) ? 1 : 0);
            case BOUNDS -> under.high() <= top.low() ? 0 : all;
        };
    }
}
