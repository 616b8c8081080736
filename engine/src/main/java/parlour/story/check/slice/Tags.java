package parlour.story.check.slice;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import parlour.story.check.graph.IntList;
import parlour.story.play.Tag;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;

/** Where a story might name an ending or ask for text. Those are the only tags that a check must follow. */
public final class Tags {
    private final Program program;
    private final BitSet inEndings = new BitSet();
    private final BitSet inInputs = new BitSet();
    private final BitSet inputs = new BitSet();

    /** Reads a program's tags. */
    public Tags(Program program) {
        this.program = program;
        for (int at = 0; at + 2 < program.size(); at++) {
            if (program.instruction(at).op() != Op.BEGIN_TAG) {
                continue;
            }
            Instruction first = program.instruction(at + 1);
            String opening = first.op() == Op.TEXT ? first.text() : "";
            if (mayBecome(Tag.ENDING, opening)) {
                markTag(at, inEndings);
            }
            if (mayBecome(Tag.INPUT, opening)) {
                markTag(at, inInputs);
                Tag.INPUT
                        .first(List.of(opening))
                        .ifPresent(name -> program.global(name).ifPresent(inputs::set));
            }
        }
    }

    /** Whether an ending's name can hold a value, such as a score. */
    public boolean printsInEndings() {
        return inEndings.stream().anyMatch(at -> program.instruction(at).op() == Op.PRINT);
    }

    /** Whether an input tag names this global variable in so many words. */
    public boolean asksFor(int slot) {
        return inputs.get(slot);
    }

    BitSet inputs() {
        return inputs;
    }

    boolean isInEnding(int address) {
        return inEndings.get(address);
    }

    boolean isInInput(int address) {
        return inInputs.get(address);
    }

    private static boolean mayBecome(Tag tag, String opening) {
        return tag.valueIn(opening).isPresent()
                || tag.name().startsWith(opening.strip().toUpperCase(Locale.ROOT));
    }

    private void markTag(int start, BitSet marked) {
        IntList open = new IntList();
        open.add(start);
        while (!open.isEmpty()) {
            int at = open.pop();
            if (at == program.size() || marked.get(at)) {
                continue;
            }
            marked.set(at);
            Instruction instruction = program.instruction(at);
            if (instruction.op() == Op.JUMP || instruction.op() == Op.JUMP_IF || instruction.op() == Op.CALL) {
                open.add(instruction.target());
            }
            switch (instruction.op()) {
                case END_TAG, JUMP, RETURN, OUT_OF_CONTENT, DONE, END -> {}
                default -> open.add(at + 1);
            }
        }
    }
}
