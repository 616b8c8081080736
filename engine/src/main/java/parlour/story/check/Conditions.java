package parlour.story.check;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Arithmetic;
import parlour.story.program.Instruction;
import parlour.story.program.ListItem;
import parlour.story.program.Op;
import parlour.story.program.Operator;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Probe;

/**
 * Watches how a story's conditions fall in play, and how far each was from falling the other way: a number from the one
 * that it is compared with, a list from having some items, or either from being nothing.
 */
final class Conditions {
    private static final int FELL_BOTH_WAYS = 0b11;

    /** An "and" or an "or" tests two values, and each is a condition. */
    private static final int AN_ADDRESS = 2;

    private final Program program;
    private final Leads leads;

    /** For each condition, a bit for its having been false and one for true. */
    private final byte[] falls;

    /** For each "and" and "or", a bit for each way that its two halves have fallen together. */
    private final byte[] pairings;

    private final int[] nearest;
    private boolean novel;

    /** @param leads are told of the conditions that play comes nearer to turning */
    Conditions(Program program, Leads leads) {
        this.program = program;
        this.leads = leads;
        falls = new byte[AN_ADDRESS * program.size()];
        pairings = new byte[program.size()];
        nearest = new int[falls.length];
        Arrays.fill(nearest, Integer.MAX_VALUE);
    }

    /** Looks at the instruction that is about to be played. */
    void watch(int address, Probe.Registers registers) {
        Instruction instruction = program.instruction(address);
        Op op = instruction.op();
        if (op == Op.BINARY) {
            compare(address, instruction.operator(), registers.operand(1), registers.operand(0));
        } else if (op == Op.JUMP_IF
                || (op == Op.UNARY && instruction.operator() == Operator.NOT)
                || (op == Op.CHOICE
                        && program.choicePoint(instruction.operand()).conditional())) {
            test(AN_ADDRESS * address, registers.operand(0));
        }
    }

    /** Ends a move, which is null if it is not worth keeping, and says whether a condition fell a new way in it. */
    boolean arrive(Leads.@Nullable Stride stride) {
        leads.arrive(stride);
        boolean wasNovel = novel;
        novel = false;
        return wasNovel;
    }

    private void compare(int address, Operator operator, Value left, Value right) {
        int condition = AN_ADDRESS * address;
        switch (operator) {
            case AND, OR -> {
                int pairing = 1 << ((test(condition, left) ? 2 : 0) + (test(condition + 1, right) ? 1 : 0));
                novel |= (pairings[address] & pairing) == 0;
                pairings[address] |= (byte) pairing;
            }
            case EQUAL, NOT_EQUAL -> fall(condition, left.equals(right), gap(left, right));
            case GREATER, LESS_OR_EQUAL -> order(condition, left, right);
            case LESS, GREATER_OR_EQUAL -> order(condition, right, left);
            case HAS, HAS_NOT -> {
                if (left instanceof Value.Items held && right instanceof Value.Items wanted) {
                    int missing = missing(held, wanted);
                    fall(condition, missing == 0, missing);
                }
            }
            default -> {
                // A sum is judged where it is compared.
            }
        }
    }

    private boolean test(int condition, Value value) {
        boolean holds = !(value instanceof Value.Target) && Arithmetic.isTrue(value);
        fall(condition, holds, value instanceof Value.Items list ? list.items().size() : gap(value, Value.of(0)));
        return holds;
    }

    private void order(int condition, Value greater, Value lesser) {
        double by = number(greater) - number(lesser);
        if (!Double.isNaN(by)) {
            fall(condition, by > 0, Math.abs(by));
        }
    }

    /** @param distance how far it was from falling the other way, which is nothing where that cannot be measured */
    private void fall(int condition, boolean way, double distance) {
        int before = falls[condition];
        if (before == FELL_BOTH_WAYS) {
            return;
        }
        falls[condition] |= (byte) (way ? 2 : 1);
        novel |= falls[condition] != before;
        int steps = (int) Math.ceil(distance);
        if (falls[condition] == FELL_BOTH_WAYS) {
            leads.drop(condition);
        } else if (steps < nearest[condition]) {
            // Most conditions that never turn never move either, and there is no climbing those.
            if (before != 0) {
                leads.near(condition);
            }
            nearest[condition] = steps;
        }
    }

    private static double gap(Value one, Value other) {
        if (one instanceof Value.Items these && other instanceof Value.Items those) {
            return missing(these, those) + missing(those, these);
        }
        double gap = Math.abs(number(one) - number(other));
        return Double.isNaN(gap) ? 0 : gap;
    }

    private static double number(Value value) {
        if (value instanceof Value.Int whole) {
            return whole.number();
        }
        return value instanceof Value.Real real ? real.number() : Double.NaN;
    }

    private static int missing(Value.Items held, Value.Items wanted) {
        int missing = 0;
        for (ListItem item : wanted.items()) {
            missing += held.items().contains(item) ? 0 : 1;
        }
        return missing;
    }
}
