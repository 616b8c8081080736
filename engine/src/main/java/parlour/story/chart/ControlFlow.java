package parlour.story.chart;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Scene;

/**
 * Cuts a program into passages: stretches that play can enter only at the top. One starts at each scene, after each
 * choice, and wherever the ways from two others meet. The branches of a condition that meet again stay in one.
 */
final class ControlFlow {
    static final int NOWHERE = -1;

    private static final int[] NONE = {};
    private static final int MOST_INDIRECT_TARGETS = 24;
    private static final int MOST_INDIRECT_DIVERTS = 1000;
    private static final Set<Op> INDIRECT = Set.of(Op.JUMP_INDIRECT, Op.TUNNEL_INDIRECT, Op.TUNNEL_RETURN);

    private final Program program;
    private final int[] heads;
    private final int[] order;
    private final BitSet quoted = new BitSet();
    private final Map<Integer, int[]> indirect = new HashMap<>();
    private boolean everyBranch = true;

    ControlFlow(Program program) {
        this.program = program;
        heads = new int[program.size()];
        Arrays.fill(heads, NOWHERE);
        markHeads();
        order = sort();
        spreadHeads();
    }

    /** Every address that lies in a passage, each before those that it leads on to, loops aside. */
    int[] order() {
        return order;
    }

    /** The first address of the passage that an address lies in, or {@link #NOWHERE}. */
    int head(int address) {
        return heads[address];
    }

    /** Whether text at an address goes into a string or a tag, rather than to the player. */
    boolean isQuoted(int address) {
        return quoted.get(address);
    }

    /** Where play goes straight on to. A call, a tunnel and a choice all go on to the next instruction. */
    int[] next(int address) {
        Instruction instruction = program.instruction(address);
        return switch (instruction.op()) {
            case JUMP -> new int[] {landing(instruction.target())};
            case JUMP_IF, THREAD -> new int[] {instruction.target(), address + 1};
            case DONE, END, OUT_OF_CONTENT, FAIL, RETURN, TUNNEL_RETURN, JUMP_INDIRECT -> NONE;
            default -> new int[] {address + 1};
        };
    }

    /** The passages that an instruction leads to in any other way. */
    int[] branches(int address) {
        Instruction instruction = program.instruction(address);
        return switch (instruction.op()) {
            case CHOICE -> new int[] {instruction.target()};
            case TUNNEL -> new int[] {landing(instruction.target())};
            default -> indirect.getOrDefault(address, NONE);
        };
    }

    /** Whether {@link #branches} leaves nothing out. */
    boolean hasEveryBranch() {
        return everyBranch;
    }

    /** A divert may land just past the counting at the top of a scene, which on a map is the same place. */
    private int landing(int target) {
        int entry = program.sceneAt(target).entry();
        int address = target;
        while (address > entry && program.instruction(address - 1).op() == Op.VISIT) {
            address--;
        }
        return address == entry ? entry : target;
    }

    /** Any of a thousand diverts might go to any of a thousand knots, so only so many are followed. */
    private void readIndirectTargets(int address) {
        if (indirect.size() == MOST_INDIRECT_DIVERTS) {
            everyBranch = false;
            return;
        }
        int[] targets = program.indirectTargets(address);
        everyBranch &= targets.length <= MOST_INDIRECT_TARGETS;
        indirect.put(
                address,
                Arrays.stream(targets)
                        .limit(MOST_INDIRECT_TARGETS)
                        .map(this::landing)
                        .toArray());
    }

    private void markHeads() {
        heads[program.start()] = program.start();
        for (Scene scene : program.scenes()) {
            heads[scene.entry()] = scene.entry();
        }
        for (int address = 0; address < heads.length; address++) {
            if (INDIRECT.contains(program.instruction(address).op())) {
                readIndirectTargets(address);
            }
            for (int target : branches(address)) {
                heads[target] = target;
            }
        }
    }

    /** A depth-first search with a stack of its own, since a story may be a million instructions deep. */
    private int[] sort() {
        int[] sorted = new int[heads.length];
        int first = sorted.length;
        int[] stack = new int[heads.length];
        BitSet seen = new BitSet();
        BitSet open = new BitSet();
        for (int root = 0; root < heads.length; root++) {
            int depth = 0;
            if (heads[root] == root && !seen.get(root)) {
                stack[depth++] = root;
            }
            while (depth > 0) {
                int address = stack[depth - 1];
                seen.set(address);
                open.set(address);
                int unseen = NOWHERE;
                for (int next : next(address)) {
                    if (open.get(next)) {
                        heads[next] = next;
                    } else if (!seen.get(next)) {
                        unseen = next;
                    }
                }
                if (unseen == NOWHERE) {
                    open.clear(address);
                    sorted[--first] = stack[--depth];
                } else {
                    stack[depth++] = unseen;
                }
            }
        }
        return Arrays.copyOfRange(sorted, first, sorted.length);
    }

    private void spreadHeads() {
        int[] quoting = new int[heads.length];
        for (int address : order) {
            Op op = program.instruction(address).op();
            int inner = quoting[address]
                    + (op == Op.BEGIN_STRING || op == Op.BEGIN_TAG ? 1 : 0)
                    - (op == Op.END_STRING || op == Op.END_TAG ? 1 : 0);
            quoted.set(address, quoting[address] > 0);
            for (int next : next(address)) {
                boolean meeting = heads[next] != NOWHERE && heads[next] != heads[address];
                boolean newScene = !program.sceneAt(next).equals(program.sceneAt(address));
                heads[next] = meeting || newScene ? next : heads[address];
                quoting[next] = Math.max(0, inner);
            }
        }
    }
}
