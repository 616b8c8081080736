package parlour.story.check.slice;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import parlour.story.check.graph.Effort;
import parlour.story.check.graph.IntList;
import parlour.story.program.Op;
import parlour.story.program.Signature.Course;
import parlour.story.program.Signature.Store;

/**
 * Finds the wording that is more than wording. A story pauses for text when the line with the tag ends, so glue, and
 * whatever sets or dries that glue, can decide whether and where it pauses.
 */
final class PausePoints {
    private final Flow flow;
    private final Nodes nodes;
    private final Effort effort;
    private final BitSet deciding = new BitSet();
    private final BitSet sticky = new BitSet();
    /** The addresses that a new turn can begin at, and that nothing in the same turn leads to by stopping. */
    private final BitSet turnStarts = new BitSet();

    PausePoints(Flow flow, Tags tags, Effort effort) {
        this.flow = flow;
        this.nodes = flow.nodes();
        this.effort = effort;
        findTurnStarts();
        BitSet wet = spread(where(node -> nodes.op(node) == Op.GLUE), true, node -> !hasWords(node));
        BitSet glued = spread(where(node -> wet.get(node) && setsGlue(nodes.op(node))), true, node -> true);
        glued.or(wet);
        BitSet tagged = spread(
                where(node -> tags.pausing().get(nodes.address(node))),
                true,
                node -> nodes.op(node) != Op.NEWLINE || glued.get(node));
        IntPredicate mayBreak = node -> nodes.op(node) == Op.NEWLINE || nodes.op(node) == Op.PRINT;
        deciding.or(where(node -> tagged.get(node) && mayBreak.test(node)));
        BitSet doubtful = where(node -> glued.get(node)
                && (deciding.get(node) || (nodes.op(node) == Op.NEWLINE && tags.isInEnding(nodes.address(node)))));
        spread(doubtful, false, node -> true).stream().filter(glued::get).forEach(node -> {
            sticky.set(nodes.address(node));
            deciding.set(
                    node,
                    deciding.get(node) || nodes.op(node).signature().writes().contains(Store.OUTPUT));
        });
    }

    /** Whether what a node shows can decide where the story pauses. */
    boolean decides(int node) {
        return deciding.get(node);
    }

    /** Whether glue that matters may be wet at an address. A state has no place for that, so no search may stop there. */
    boolean isSticky(int address) {
        return sticky.get(address);
    }

    private void findTurnStarts() {
        BitSet sameTurn = new BitSet();
        for (int node = 0; node < nodes.size(); node++) {
            if (nodes.op(node).signature().course() == Course.FORK) {
                boolean waitsForPlayer =
                        nodes.op(node) == Op.CHOICE && !nodes.choicePoint(node).fallback();
                (waitsForPlayer ? turnStarts : sameTurn)
                        .set(nodes.instruction(node).target());
            }
        }
        turnStarts.andNot(sameTurn);
    }

    /** The seeds, and all that they lead to in one turn, with play or against it, by way of nodes that let it pass. */
    private BitSet spread(BitSet seeds, boolean forwards, IntPredicate passes) {
        BitSet reached = (BitSet) seeds.clone();
        IntList open = new IntList();
        seeds.stream().forEach(open::add);
        while (!open.isEmpty()) {
            int node = open.pop();
            effort.step();
            for (int other : passes.test(node) ? (forwards ? flow.next() : flow.previous()).from(node) : new int[0]) {
                if (!reached.get(other) && !(forwards ? endsTurn(node, other) : endsTurn(other, node))) {
                    reached.set(other);
                    open.add(other);
                }
            }
        }
        return reached;
    }

    private boolean endsTurn(int from, int to) {
        return nodes.stops(from) && turnStarts.get(nodes.address(to));
    }

    private BitSet where(IntPredicate test) {
        BitSet found = new BitSet();
        IntStream.range(0, nodes.size()).filter(test).forEach(found::set);
        return found;
    }

    private boolean hasWords(int node) {
        return nodes.op(node) == Op.TEXT && !nodes.instruction(node).text().isBlank();
    }

    /** A tag makes wet glue last for the turn, and a string keeps it from the words inside. */
    private static boolean setsGlue(Op op) {
        return op == Op.BEGIN_TAG || op == Op.END_TAG || op == Op.BEGIN_STRING;
    }
}
