package parlour.story.check.slice;

import java.util.BitSet;
import java.util.function.IntConsumer;
import parlour.story.check.graph.Effort;
import parlour.story.check.graph.Graph;

/** The nodes that an analysis must look at again, swept in the order that lets facts travel furthest. */
final class Worklist {
    private final int[] order;
    private final int[] ranks;
    private final BitSet waiting = new BitSet();

    /** Begins with every node waiting, to be taken with the graph's edges or against them. */
    Worklist(Graph graph, boolean forwards) {
        int[] postorder = graph.postorder();
        order = new int[postorder.length];
        ranks = new int[postorder.length];
        for (int rank = 0; rank < order.length; rank++) {
            order[rank] = postorder[forwards ? order.length - 1 - rank : rank];
            ranks[order[rank]] = rank;
        }
        waiting.set(0, order.length);
    }

    void add(int node) {
        waiting.set(ranks[node]);
    }

    void addAll(int[] nodes) {
        for (int node : nodes) {
            add(node);
        }
    }

    /** Visits waiting nodes until there are none. */
    void drain(Effort effort, IntConsumer visitor) {
        while (!waiting.isEmpty()) {
            for (int rank = waiting.nextSetBit(0); rank >= 0; rank = waiting.nextSetBit(rank + 1)) {
                waiting.clear(rank);
                effort.step();
                visitor.accept(order[rank]);
            }
        }
    }
}
