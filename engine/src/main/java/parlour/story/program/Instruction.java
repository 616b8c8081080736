package parlour.story.program;

import java.util.List;

/**
 * One step of a program. {@link Op} says which of the other parts it uses.
 *
 * @param operand a slot, a counter, a shuffle or a choice point
 * @param target an address, or -1
 * @param enters the counters that count a visit when play goes to the target
 */
public record Instruction(Op op, int operand, int target, Value value, Operator operator, List<Integer> enters) {
    /** The operand of an instruction that has no use for one, or is of the usual sort. */
    public static final int PLAIN = 0;

    /** The operand of a BEGIN_STRING whose string is the text of a choice. */
    public static final int CHOICE_TEXT = 1;

    /** The operand of a JUMP to a place that the author named. */
    public static final int NAMED = 1;

    /** The operand of the DONE that the compiler puts after the text at the top of a story. */
    public static final int AFTER_TEXT = 1;

    /** The operand of the DONE that the compiler puts after the choices at the top of a story. */
    public static final int AFTER_CHOICES = 2;

    /** An instruction that needs nothing more. */
    public static Instruction of(Op op) {
        return of(op, PLAIN);
    }

    /** An instruction with an operand. */
    public static Instruction of(Op op, int operand) {
        return new Instruction(op, operand, -1, Value.NOTHING, Operator.ADD, List.of());
    }

    /** An instruction with a value or a text. */
    public static Instruction of(Op op, Value value) {
        return new Instruction(op, 0, -1, value, Operator.ADD, List.of());
    }

    /** The instruction that applies an operator. */
    public static Instruction of(Operator operator) {
        return new Instruction(operator.arity() == 1 ? Op.UNARY : Op.BINARY, 0, -1, Value.NOTHING, operator, List.of());
    }

    /** This instruction with a target. */
    public Instruction to(int address, List<Integer> counters) {
        return new Instruction(op, operand, address, value, operator, List.copyOf(counters));
    }

    /** The words of a TEXT or a FAIL. */
    public String text() {
        return value.toString();
    }
}
