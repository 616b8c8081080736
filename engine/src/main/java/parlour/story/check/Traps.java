package parlour.story.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import parlour.story.check.graph.Graph;
import parlour.text.Message;

/**
 * Finds the circles that a player cannot leave for an ending. A state that was not fully explored counts as a way
 * out, so what this finds is proved even when the search was not finished.
 */
final class Traps {
    private final StateGraph states;
    private final Findings findings;
    private final Graph backwards;

    /** One state from each circle that holds a question and leads to no ending. */
    private final BitSet circling = new BitSet();

    private final BitSet hopeful;

    Traps(StateGraph states, Findings findings) {
        this.states = states;
        this.findings = findings;
        backwards = states.backwards();
        hopeful = backwards.reachedFrom(states.hopeful());
    }

    /** Reports each loop of draws that never comes to a question or a stop, and says whether there are also traps. */
    boolean findCircles() {
        if (hopeful.cardinality() == backwards.size()) {
            return false;
        }
        BitSet waysOut = states.hopeful();
        waysOut.or(states.breaking());
        waysOut.or(states.questions());
        BitSet escaping = backwards.reachedFrom(waysOut);
        states.forwards().circles(backwards, hopeful).forEach(nodes -> circle(nodes, escaping.get(nodes[0])));
        return !circling.isEmpty();
    }

    private void circle(int[] nodes, boolean escapes) {
        int first = Arrays.stream(nodes).min().orElseThrow();
        if (!escapes) {
            findings.problem(
                    Problem.Kind.ENDLESS_LOOP,
                    states.address(first),
                    Message.of("check.drawsForEver"),
                    states.trail(first));
        } else if (Arrays.stream(nodes).anyMatch(states.questions()::get)) {
            circling.set(first);
        }
    }

    /** Reports the first question past each point of no return. Each fatal question is told once, wherever it leads. */
    void reportTraps() {
        BitSet trapped = backwards.reachedFrom(circling);
        trapped.andNot(hopeful);
        trapped.and(states.questions());
        Set<Integer> lastChances = new HashSet<>();
        trapped.stream().forEach(node -> {
            int before = states.questionBefore(node);
            if (before == StateGraph.NO_PARENT) {
                findings.trap(states.address(node), OptionalInt.empty(), states.trail(node));
            } else if (!trapped.get(before) && lastChances.add(states.address(before))) {
                findings.trap(states.address(node), OptionalInt.of(states.address(before)), states.trail(node));
            }
        });
    }
}
