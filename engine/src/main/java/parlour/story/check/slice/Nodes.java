package parlour.story.check.slice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.story.check.graph.Effort;
import parlour.story.check.graph.IntList;
import parlour.story.program.ChoicePoint;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.run.Frame;

/** Numbers each instruction once for every {@link Context} that it can be played in. */
final class Nodes {
    /** All that the stages of the analysis keep for one node, roughly. */
    private static final int BYTES_EACH = 240;

    private final Program program;
    private final int memory;
    private final Effort effort;
    private final List<Context> contexts = new ArrayList<>(List.of(Context.ROOT));
    private final Map<Context, Integer> contextIds = new HashMap<>(Map.of(Context.ROOT, 0));
    private final List<Map<Integer, Integer>> byAddress = new ArrayList<>(List.of(new HashMap<>()));
    private final IntList addresses = new IntList();
    private final IntList contextOf = new IntList();

    /** @param memory how many open calls a context remembers */
    Nodes(Program program, int memory, Effort effort) {
        this.program = program;
        this.memory = memory;
        this.effort = effort;
    }

    /** The node of an address in a context, which is new if there was none. */
    int add(int context, int address) {
        return byAddress.get(context).computeIfAbsent(address, unused -> {
            effort.hold(BYTES_EACH);
            addresses.add(address);
            contextOf.add(context);
            return addresses.size() - 1;
        });
    }

    /** The context inside the call that a node makes. */
    int calledBy(int node) {
        Context inside = contexts.get(context(node)).calling(kindOpenedBy(node), address(node) + 1, memory);
        return contextIds.computeIfAbsent(inside, unused -> {
            contexts.add(inside);
            byAddress.add(new HashMap<>());
            return contexts.size() - 1;
        });
    }

    /** The node where a real state stands. */
    int at(Frame frame, int address) {
        Integer context = frame.depth() == 0 ? Integer.valueOf(0) : contextIds.get(Context.of(frame, memory));
        Integer node = context == null ? null : byAddress.get(context).get(address);
        if (node == null) {
            throw new IllegalStateException("Play reached " + program.position(address) + " by an unforeseen way");
        }
        return node;
    }

    int size() {
        return addresses.size();
    }

    int address(int node) {
        return addresses.get(node);
    }

    int context(int node) {
        return contextOf.get(node);
    }

    Instruction instruction(int node) {
        return program.instruction(address(node));
    }

    Op op(int node) {
        return instruction(node).op();
    }

    ChoicePoint choicePoint(int node) {
        return program.choicePoint(instruction(node).operand());
    }

    /** Whether a node closes the frame that it is played in. */
    boolean returns(int node) {
        Frame.Kind kind = contexts.get(context(node)).kind();
        return op(node) == Op.TUNNEL_RETURN
                ? kind == Frame.Kind.TUNNEL
                : (op(node) == Op.RETURN || op(node) == Op.OUT_OF_CONTENT) && kind == Frame.Kind.FUNCTION;
    }

    /** Whether a node ends its thread, and so hands over to a waiting thread or to a choice. */
    boolean stops(int node) {
        return op(node) == Op.DONE || (op(node) == Op.OUT_OF_CONTENT && !returns(node));
    }

    /** How many values a node takes off the stack. */
    int pops(int node) {
        if (op(node) == Op.CHOICE) {
            return choicePoint(node).texts() + (choicePoint(node).conditional() ? 1 : 0);
        }
        return op(node).signature().takes().size();
    }

    /** How many values a node puts on the stack. */
    int pushes(int node) {
        return op(node) == Op.OUT_OF_CONTENT && returns(node)
                ? 1
                : op(node).signature().gives();
    }

    private Frame.Kind kindOpenedBy(int node) {
        return op(node) == Op.CALL || op(node) == Op.CALL_INDIRECT ? Frame.Kind.FUNCTION : Frame.Kind.TUNNEL;
    }
}
