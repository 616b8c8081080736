package parlour.story.check.slice;

import java.util.BitSet;
import parlour.story.check.graph.Graph;

/**
 * Every way that play might pass from one instruction to another. Node 0 is where the story starts.
 *
 * @param next what can be played straight after each node: into a call, back out of it, or from the end of a thread
 *     to the next thread or a choice
 * @param previous {@code next} turned round
 * @param heirs where each node's frame is next used, which steps over a call and goes straight from a choice to its
 *     body, as temporary variables do
 * @param donors {@code heirs} turned round
 * @param entries the nodes that can begin with a fresh frame
 */
record Flow(Nodes nodes, Graph next, Graph previous, Graph heirs, Graph donors, BitSet entries) {
    /** The nodes whose frame may yet be closed. */
    BitSet returning() {
        BitSet returns = new BitSet();
        for (int node = 0; node < nodes.size(); node++) {
            returns.set(node, nodes.returns(node));
        }
        return donors.reachedFrom(returns);
    }
}
