package parlour.story.chart;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import parlour.story.program.Op;
import parlour.story.program.Program;

/**
 * The instructions that play may come to. A check proves only which text never shows; this carries the proof on to
 * whatever lies behind that text, such as the scene after a choice that is never offered.
 */
final class Reach {
    private Reach() {}

    static BitSet of(Program program, ControlFlow flow, CheckOverlay findings) {
        BitSet reached = new BitSet();
        if (!findings.isComplete() || !flow.hasEveryBranch()) {
            reached.set(0, program.size());
            return reached;
        }
        Deque<Integer> waiting = new ArrayDeque<>(List.of(program.start()));
        while (!waiting.isEmpty()) {
            int address = waiting.remove();
            Op op = program.instruction(address).op();
            boolean neverShown = program.isText(address) && !flow.isQuoted(address) && findings.isUnreachable(address);
            if (reached.get(address) || (neverShown && op == Op.TEXT)) {
                continue;
            }
            reached.set(address);
            Arrays.stream(flow.next(address)).forEach(waiting::add);
            if (!neverShown) {
                Arrays.stream(flow.branches(address)).forEach(waiting::add);
            }
        }
        return reached;
    }
}
