package parlour.story.check.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** An immutable directed graph. No walk of it recurses, so its depth does not matter. */
public final class Graph {
    /** Node n's edges lead to the targets from {@code starts[n]} up to {@code starts[n + 1]}. */
    private final int[] starts;

    private final int[] targets;

    /** Edges being gathered, in any order. */
    public static final class Edges {
        private final IntList sources = new IntList();
        private final IntList targets = new IntList();

        /** Adds an edge. */
        public void add(int from, int to) {
            sources.add(from);
            targets.add(to);
        }

        /** The graph of the edges so far, among so many nodes. */
        public Graph among(int nodes) {
            return of(sources, targets, nodes);
        }

        /** The same graph with every edge turned round. */
        public Graph reversedAmong(int nodes) {
            return of(targets, sources, nodes);
        }
    }

    private Graph(int[] starts, int[] targets) {
        this.starts = starts;
        this.targets = targets;
    }

    private static Graph of(IntList sources, IntList ends, int nodes) {
        int[] starts = new int[nodes + 1];
        for (int edge = 0; edge < sources.size(); edge++) {
            starts[sources.get(edge)]++;
        }
        for (int node = 0; node < nodes; node++) {
            starts[node + 1] += starts[node];
        }
        int[] targets = new int[sources.size()];
        for (int edge = sources.size() - 1; edge >= 0; edge--) {
            targets[--starts[sources.get(edge)]] = ends.get(edge);
        }
        return new Graph(starts, targets);
    }

    /** How many nodes it has. */
    public int size() {
        return starts.length - 1;
    }

    /** Where a node's edges lead, in the order that they were added. */
    public int[] from(int node) {
        return Arrays.copyOfRange(targets, starts[node], starts[node + 1]);
    }

    /** The seeds and every node that they lead to. */
    public BitSet reachedFrom(BitSet seeds) {
        BitSet reached = new BitSet(size());
        seeds.stream().forEach(seed -> flood(seed, reached));
        return reached;
    }

    /** Marks the unmarked nodes that a seed leads to without passing a marked one, and lists them. */
    private IntList flood(int seed, BitSet marked) {
        IntList found = new IntList();
        if (!marked.get(seed)) {
            marked.set(seed);
            found.add(seed);
        }
        for (int next = 0; next < found.size(); next++) {
            int node = found.get(next);
            for (int edge = starts[node]; edge < starts[node + 1]; edge++) {
                if (!marked.get(targets[edge])) {
                    marked.set(targets[edge]);
                    found.add(targets[edge]);
                }
            }
        }
        return found;
    }

    /**
     * Each group of nodes that all lead to each other and so let play go round, by Kosaraju's method.
     *
     * @param backwards this graph with every edge turned round
     * @param skipped nodes to leave out, among which must be all that lead to one of them
     */
    public List<int[]> circles(Graph backwards, BitSet skipped) {
        List<int[]> circles = new ArrayList<>();
        BitSet grouped = (BitSet) skipped.clone();
        int[] order = postorder();
        for (int rank = order.length - 1; rank >= 0; rank--) {
            int node = order[rank];
            IntList group = backwards.flood(node, grouped);
            if (group.size() > 1
                    || (group.size() == 1 && Arrays.stream(from(node)).anyMatch(next -> next == node))) {
                circles.add(group.toArray());
            }
        }
        return circles;
    }

    /** Every node, each after all that it leads to unless they lead back to it. */
    public int[] postorder() {
        IntList order = new IntList();
        IntList path = new IntList();
        BitSet met = new BitSet(size());
        int[] cursors = starts.clone();
        for (int root = 0; root < size(); root = met.nextClearBit(root)) {
            met.set(root);
            path.add(root);
            while (!path.isEmpty()) {
                int node = path.get(path.size() - 1);
                if (cursors[node] == starts[node + 1]) {
                    order.add(path.pop());
                } else {
                    int target = targets[cursors[node]++];
                    if (!met.get(target)) {
                        met.set(target);
                        path.add(target);
                    }
                }
            }
        }
        return order.toArray();
    }
}
