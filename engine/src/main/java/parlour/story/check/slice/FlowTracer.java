package parlour.story.check.slice;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import parlour.story.check.graph.Effort;
import parlour.story.check.graph.Graph;
import parlour.story.check.graph.IntList;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;

/** Builds a program's {@link Flow} by following both sides of every condition. */
final class FlowTracer {
    private static final int BYTES_AN_EDGE = 20;

    private record Calls(List<Integer> callers, List<Integer> exits) {}

    private final Program program;
    private final Effort effort;
    private final Nodes nodes;
    private final Graph.Edges next = new Graph.Edges();
    private final Graph.Edges heirs = new Graph.Edges();
    private final BitSet entries = new BitSet();
    private final Map<Integer, Calls> callsByContext = new HashMap<>();

    private FlowTracer(Program program, int memory, Effort effort) {
        this.program = program;
        this.effort = effort;
        this.nodes = new Nodes(program, memory, effort);
    }

    /** The flow, with contexts that remember so many open calls. */
    static Flow trace(Program program, int memory, Effort effort) {
        return new FlowTracer(program, memory, effort).trace();
    }

    private Flow trace() {
        entries.set(nodes.add(0, program.start()));
        for (int node = 0; node < nodes.size(); node++) {
            follow(node);
        }
        int size = nodes.size();
        Graph withinThreads = next.among(size);
        // A thread inside this one is stepped over, because its end hands over to its own starter.
        handOver(Op.THREAD, node -> nodes.op(node) == Op.THREAD ? new int[] {body(node)} : withinThreads.from(node));
        handOver(Op.CHOICE, next.among(size)::from);
        return new Flow(
                nodes,
                next.among(size),
                next.reversedAmong(size),
                heirs.among(size),
                heirs.reversedAmong(size),
                entries);
    }

    private void follow(int node) {
        Instruction instruction = nodes.instruction(node);
        int after = nodes.address(node) + 1;
        switch (instruction.op().signature().course()) {
            case NEXT -> go(node, after);
            case TO_TARGET -> go(node, instruction.target());
            case NEXT_OR_TARGET -> go(node, after, instruction.target());
            case TO_POPPED -> go(node, program.indirectTargets(after - 1));
            case CALL_TARGET -> call(node, instruction.target());
            case CALL_POPPED -> call(node, program.indirectTargets(after - 1));
            case FORK -> {
                go(node, after);
                heirs.add(node, body(node));
            }
            case LEAVE -> {
                if (nodes.returns(node)) {
                    Calls calls = callsInto(nodes.context(node));
                    calls.exits().add(node);
                    calls.callers().forEach(caller -> comeBack(node, caller));
                }
            }
        }
    }

    private void go(int node, int... addresses) {
        for (int address : addresses) {
            int target = nodes.add(nodes.context(node), address);
            link(node, target, node);
        }
    }

    private void call(int node, int... addresses) {
        int context = nodes.calledBy(node);
        for (int address : addresses) {
            int entry = nodes.add(context, address);
            effort.hold(BYTES_AN_EDGE);
            next.add(node, entry);
            entries.set(entry);
        }
        Calls calls = callsInto(context);
        calls.callers().add(node);
        calls.exits().forEach(exit -> comeBack(exit, node));
    }

    private void comeBack(int exit, int caller) {
        link(exit, nodes.add(nodes.context(caller), nodes.address(caller) + 1), caller);
        if (nodes.op(exit) == Op.TUNNEL_RETURN) {
            for (int elsewhere : program.indirectTargets(nodes.address(exit))) {
                link(exit, nodes.add(nodes.context(caller), elsewhere), caller);
            }
        }
    }

    private void link(int from, int to, int frameFrom) {
        effort.hold(2 * BYTES_AN_EDGE);
        next.add(from, to);
        heirs.add(frameFrom, to);
    }

    /** Links each place where play can stop after a THREAD or a CHOICE to the target that is waiting there. */
    private void handOver(Op op, IntFunction<int[]> onward) {
        int[] metFrom = new int[nodes.size()];
        IntList open = new IntList();
        for (int start = 0; start < nodes.size(); start++) {
            if (nodes.op(start) != op) {
                continue;
            }
            open.add(nodes.add(nodes.context(start), nodes.address(start) + 1));
            while (!open.isEmpty()) {
                int node = open.pop();
                if (metFrom[node] == start + 1) {
                    continue;
                }
                metFrom[node] = start + 1;
                effort.step();
                if (nodes.stops(node)) {
                    effort.hold(BYTES_AN_EDGE);
                    next.add(node, body(start));
                }
                for (int later : onward.apply(node)) {
                    open.add(later);
                }
            }
        }
    }

    private int body(int node) {
        return nodes.add(nodes.context(node), nodes.instruction(node).target());
    }

    private Calls callsInto(int context) {
        return callsByContext.computeIfAbsent(context, unused -> new Calls(new ArrayList<>(), new ArrayList<>()));
    }
}
