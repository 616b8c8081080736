package parlour.story.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import parlour.story.check.graph.Graph;
import parlour.story.check.graph.IntList;
import parlour.story.check.turn.Arrival;

/** Which states of a search lead to which, kept so that {@link Traps} can look for those with no way out. */
final class StateGraph {
    static final int NO_PARENT = -1;

    /** These include what looking for traps takes. */
    static final int BYTES_A_NODE = 48;

    static final int BYTES_AN_EDGE = 24;

    private final Graph.Edges edges = new Graph.Edges();
    private final List<Trail> trails = new ArrayList<>();
    private final IntList addresses = new IntList();
    private final IntList parents = new IntList();
    private final BitSet questions = new BitSet();
    private final BitSet unexplored = new BitSet();
    private final BitSet hopeful = new BitSet();
    private final BitSet breaking = new BitSet();

    /** Adds a node, first met on leaving another. */
    int add(Checkpoint checkpoint, int parent) {
        int node = trails.size();
        trails.add(checkpoint.trail());
        addresses.add(checkpoint.address());
        parents.add(parent);
        questions.set(node, checkpoint.arrival() != Arrival.MIDWAY);
        unexplored.set(node);
        return node;
    }

    void link(int from, int to) {
        edges.add(from, to);
    }

    /** Notes that a move from a node stops the story. */
    void leadsOut(int node, Arrival arrival) {
        (arrival == Arrival.ENDING ? hopeful : breaking).set(node);
    }

    /** Notes that every move from a node has been played. */
    void explored(int node) {
        unexplored.clear(node);
    }

    Graph forwards() {
        return edges.among(trails.size());
    }

    Graph backwards() {
        return edges.reversedAmong(trails.size());
    }

    /** The nodes with a move that ends the story, or that might for all we know. */
    BitSet hopeful() {
        BitSet either = (BitSet) hopeful.clone();
        either.or(unexplored);
        return either;
    }

    /** The nodes with a move that breaks the story. */
    BitSet breaking() {
        return breaking;
    }

    /** The nodes where the story waits for the player. */
    BitSet questions() {
        return questions;
    }

    /** The question before a node on the shortest way to it, or {@link #NO_PARENT}. */
    int questionBefore(int node) {
        int earlier = parents.get(node);
        while (earlier != NO_PARENT && !questions.get(earlier)) {
            earlier = parents.get(earlier);
        }
        return earlier;
    }

    Trail trail(int node) {
        return trails.get(node);
    }

    int address(int node) {
        return addresses.get(node);
    }
}
