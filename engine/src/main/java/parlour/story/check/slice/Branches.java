package parlour.story.check.slice;

import java.util.Arrays;
import java.util.BitSet;
import parlour.story.check.graph.Effort;
import parlour.story.check.graph.Graph;
import parlour.story.program.Op;

/**
 * Finds the conditions whose two sides meet again with no choice, call or loop between, as those of
 * <code>{lamp: lit|dark}</code> do. Such a condition matters only if something that it controls does.
 */
final class Branches {
    private static final int NOWHERE = -1;

    private final Nodes nodes;
    private final Effort effort;

    /** The first node that play is sure to come to after each. These links make a forest. */
    private final int[] onward;

    private final int[] depths;

    /** How many more strings are begun than ended on the way from each node to the root of its tree. */
    private final int[] strings;

    private final Graph controllers;
    private final Graph controlled;

    Branches(Flow flow, Effort effort) {
        this.nodes = flow.nodes();
        this.effort = effort;
        onward = new int[nodes.size()];
        depths = new int[nodes.size()];
        strings = new int[nodes.size()];
        Arrays.fill(onward, NOWHERE);
        Graph plain = plainSteps(flow);
        Graph.Edges controlledBy = new Graph.Edges();
        BitSet placed = new BitSet();
        for (int node : plain.postorder()) {
            int[] sides = plain.from(node);
            // A side that is not placed yet closes a loop.
            if (sides.length > 0 && placed.get(sides[0]) && placed.get(sides[sides.length - 1])) {
                place(node, sides[0], sides[sides.length - 1], controlledBy);
            }
            placed.set(node);
        }
        controllers = controlledBy.among(nodes.size());
        controlled = controlledBy.reversedAmong(nodes.size());
    }

    /** Whether a node decides the course of play, whatever else is true. */
    boolean isTurningPoint(int node) {
        return onward[node] == NOWHERE;
    }

    /** The conditions that decide whether a node is played, among those whose sides meet again. */
    int[] controllers(int node) {
        return controllers.from(node);
    }

    /** Some conditions, and all that lies between their sides however deep. */
    BitSet within(BitSet conditions) {
        return controlled.reachedFrom(conditions);
    }

    private Graph plainSteps(Flow flow) {
        Graph.Edges edges = new Graph.Edges();
        for (int node = 0; node < nodes.size(); node++) {
            if (isPlain(nodes.op(node))) {
                for (int next : flow.next().from(node)) {
                    edges.add(node, next);
                }
            }
        }
        return edges.among(nodes.size());
    }

    private static boolean isPlain(Op op) {
        return switch (op.signature().course()) {
            case NEXT, TO_TARGET, NEXT_OR_TARGET -> true;
            case TO_POPPED, CALL_TARGET, CALL_POPPED, FORK, LEAVE -> false;
        };
    }

    private void place(int node, int one, int other, Graph.Edges controlledBy) {
        int meeting = meeting(one, other);
        if (meeting == NOWHERE || strings[one] != strings[other]) {
            return;
        }
        onward[node] = meeting;
        depths[node] = depths[meeting] + 1;
        strings[node] = strings[one] + stringsOpened(node);
        for (int side : new int[] {one, other}) {
            for (int inside = side; inside != meeting; inside = onward[inside]) {
                effort.hold(16);
                controlledBy.add(inside, node);
            }
        }
    }

    private int meeting(int one, int other) {
        while (one != other && one != NOWHERE && other != NOWHERE) {
            effort.step();
            if (depths[one] > depths[other]) {
                one = onward[one];
            } else {
                other = onward[other];
            }
        }
        return one == other ? one : NOWHERE;
    }

    private int stringsOpened(int node) {
        return nodes.op(node) == Op.BEGIN_STRING ? 1 : nodes.op(node) == Op.END_STRING ? -1 : 0;
    }
}
