package parlour.story.check;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.IntList;
import parlour.story.program.Arithmetic;
import parlour.story.program.Instruction;
import parlour.story.program.ListItem;
import parlour.story.program.Op;
import parlour.story.program.Operator;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Probe;
import parlour.text.SplitMix;

/**
 * Notices when play comes nearer to meeting a condition than it ever has: a number closer to the one that it is
 * compared with, fewer items missing from a list, or a new way for the halves of an "and" to fall. Setting out again
 * from such places climbs towards what random play would take for ever to hit on.
 */
final class Leads {
    /** Each comparison is approached from below and from above. */
    private static final int SIDES = 2;

    private static final Set<Operator> COMPARISONS = EnumSet.of(
            Operator.EQUAL,
            Operator.NOT_EQUAL,
            Operator.GREATER,
            Operator.LESS,
            Operator.GREATER_OR_EQUAL,
            Operator.LESS_OR_EQUAL,
            Operator.HAS,
            Operator.HAS_NOT);

    private final Program program;
    private final int[] nearest;
    /** For each instruction, a bit for each way that its operands have been true and false. */
    private final byte[] truths;

    private final Map<Integer, Checkpoint> open = new LinkedHashMap<>();
    private final IntList closer = new IntList();
    private boolean novel;

    Leads(Program program) {
        this.program = program;
        nearest = new int[SIDES * program.size()];
        Arrays.fill(nearest, Integer.MAX_VALUE);
        truths = new byte[program.size()];
    }

    /** Looks at the instruction that is about to be played. */
    void watch(int address, Probe.Registers registers) {
        Instruction instruction = program.instruction(address);
        if (instruction.op() == Op.BINARY) {
            compare(address, instruction.operator(), registers.operand(1), registers.operand(0));
        } else if (instruction.op() == Op.JUMP_IF || instruction.op() == Op.CHOICE) {
            fell(address, truth(registers.operand(0)));
        }
    }

    /** Credits what the last move did to the place where it led, and says whether a condition fell a new way. */
    boolean arrive(@Nullable Checkpoint checkpoint) {
        for (int at = 0; at < closer.size(); at++) {
            int approach = closer.get(at);
            if (checkpoint == null || nearest[approach] == 0) {
                open.remove(approach);
            } else {
                open.put(approach, checkpoint);
            }
        }
        closer.clear();
        boolean wasNovel = novel;
        novel = false;
        return wasNovel;
    }

    /** The nearest place so far to one of the conditions that are still unmet, if there are any. */
    Optional<Checkpoint> pick(SplitMix random) {
        return open.isEmpty()
                ? Optional.empty()
                : open.values().stream().skip(random.nextInt(open.size())).findFirst();
    }

    private void compare(int address, Operator operator, Value left, Value right) {
        if (operator == Operator.AND || operator == Operator.OR) {
            fell(address, 2 * truth(left) + truth(right));
        } else if (!COMPARISONS.contains(operator)) {
            return;
        } else if (left instanceof Value.Int one && right instanceof Value.Int other) {
            // It is not met until it has been passed, since "more than" needs that.
            long gap = (long) one.number() - other.number();
            fell(address, Long.signum(gap) + 1);
            approach(SIDES * address, Math.max(0, 1 - gap));
            approach(SIDES * address + 1, Math.max(0, 1 + gap));
        } else if (left instanceof Value.Items held && right instanceof Value.Items wanted) {
            int missing = 0;
            for (ListItem item : wanted.items()) {
                missing += held.items().contains(item) ? 0 : 1;
            }
            approach(SIDES * address, missing);
        } else {
            fell(address, left.equals(right) ? 1 : 0);
        }
    }

    private void approach(int approach, long distance) {
        if (distance < nearest[approach]) {
            nearest[approach] = (int) distance;
            closer.add(approach);
        }
    }

    private void fell(int address, int way) {
        novel |= (truths[address] & 1 << way) == 0;
        truths[address] |= (byte) (1 << way);
    }

    private static int truth(Value value) {
        return !(value instanceof Value.Target) && Arithmetic.isTrue(value) ? 1 : 0;
    }
}
