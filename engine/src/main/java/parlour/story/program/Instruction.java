package parlour.story.program;

import java.util.List;
import parlour.text.Message;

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

    /** The operand of a FAIL that stands for a divert to nowhere. Its value is the path. */
    public static final int NO_SUCH_PLACE = 1;

    /** The operand of a FAIL that stands for reading a count that is not kept. Its value is the path. */
    public static final int NOT_COUNTED = 2;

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
        return new Instruction(op, PLAIN, -1, value, Operator.ADD, List.of());
    }

    /** The instruction that applies an operator. */
    public static Instruction of(Operator operator) {
        return new Instruction(
                operator.arity() == 1 ? Op.UNARY : Op.BINARY, PLAIN, -1, Value.NOTHING, operator, List.of());
    }

    /** This instruction with a target. */
    public Instruction to(int address, List<Integer> counters) {
        return new Instruction(op, operand, address, value, operator, List.copyOf(counters));
    }

    /** A FAIL, for one of its two reasons. */
    public static Instruction failing(int reason, String path) {
        return new Instruction(Op.FAIL, reason, -1, Value.of(path), Operator.ADD, List.of());
    }

    /** What a FAIL tells the author. */
    public Message failure() {
        return operand == NOT_COUNTED ? Message.of("run.notCounted", text()) : Message.of("run.noSuchPlace", text());
    }

    /** The words of a TEXT. */
    public String text() {
        return value.toString();
    }
}
