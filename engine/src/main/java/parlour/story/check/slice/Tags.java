package parlour.story.check.slice;

import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import parlour.story.check.graph.IntList;
import parlour.story.play.StoryTag;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Value;

/**
 * Which instructions might help to make a tag that a check must follow: one that names an ending, pauses the story, or
 * locks a choice. It goes by the instructions and not the outline, since a function or a condition can make any part.
 */
public final class Tags {
    private final Program program;
    private final BitSet inEndings = new BitSet();
    /** Those in tags whose exact words decide the course of play. */
    private final BitSet inOrders = new BitSet();

    private final BitSet pausing = new BitSet();
    private final BitSet inputs = new BitSet();
    private final boolean namesHaveDigits;

    /** Reads a program's tags. */
    public Tags(Program program) {
        this.program = program;
        namesHaveDigits =
                program.globals().stream().anyMatch(name -> name.chars().anyMatch(Character::isDigit));
        for (int at = 0; at + 2 < program.size(); at++) {
            if (program.instruction(at).op() == Op.BEGIN_TAG) {
                read(at);
            }
        }
    }

    /** Whether a value that is printed in a tag is a number or typed text, which tells no two endings apart. */
    public boolean isLeftOutOfEnding(int address, Value value) {
        boolean isNumber = value instanceof Value.Int || value instanceof Value.Real;
        return inEndings.get(address) && (isNumber ? !numberMatters(address) : printsTyped(address));
    }

    /** Whether a player can type anything. */
    public boolean hasInputs() {
        return !inputs.isEmpty();
    }

    /** The global variables that an input tag can name, as far as can be foreseen. */
    BitSet inputs() {
        return inputs;
    }

    /** The addresses where a tag begins that might pause the story when its line ends. */
    BitSet pausing() {
        return pausing;
    }

    boolean isInEnding(int address) {
        return inEndings.get(address);
    }

    boolean isInOrder(int address) {
        return inOrders.get(address);
    }

    /** Whether it can matter to a tag which value of a shape is printed at an address. */
    boolean printMatters(int address, Shape printed) {
        if (!inEndings.get(address) && !inOrders.get(address)) {
            return false;
        }
        return numberMatters(address) || !(printed.isOnly(Shape.INT | Shape.REAL) || printsTyped(address));
    }

    private boolean numberMatters(int address) {
        return namesHaveDigits && inOrders.get(address);
    }

    private boolean printsTyped(int address) {
        Instruction before = program.instruction(address - 1);
        return !inOrders.get(address) && before.op() == Op.GET_GLOBAL && inputs.get(before.operand());
    }

    private void read(int start) {
        Instruction first = program.instruction(start + 1);
        String opening = first.op() == Op.TEXT ? first.text() : "";
        boolean isFixed =
                first.op() == Op.TEXT && program.instruction(start + 2).op() == Op.END_TAG;
        Predicate<StoryTag> mayBe = tag -> tag.valueIn(opening).isPresent()
                || (!isFixed && tag.name().startsWith(opening.strip().toUpperCase(Locale.ROOT)));
        if (mayBe.test(StoryTag.ENDING)) {
            mark(start, inEndings);
        }
        Optional<String> variable = StoryTag.INPUT.valueIn(opening);
        if (variable.isPresent() && isFixed) {
            program.global(variable.get()).ifPresent(inputs::set);
        } else if (variable.isPresent()) {
            inputs.set(0, program.globals().size());
        }
        pausing.set(start, mayBe.test(StoryTag.INPUT) || mayBe.test(StoryTag.RESTART));
        if (pausing.get(start) || mayBe.test(StoryTag.UNCLICKABLE)) {
            mark(start, inOrders);
        }
    }

    private void mark(int start, BitSet marked) {
        IntList open = new IntList();
        open.add(start);
        while (!open.isEmpty()) {
            int at = open.pop();
            if (at == program.size() || marked.get(at)) {
                continue;
            }
            marked.set(at);
            Instruction instruction = program.instruction(at);
            int[] onward = switch (instruction.op().signature().course()) {
                case NEXT -> instruction.op() == Op.END_TAG ? new int[0] : new int[] {at + 1};
                case TO_TARGET -> new int[] {instruction.target()};
                case NEXT_OR_TARGET, CALL_TARGET, FORK -> new int[] {at + 1, instruction.target()};
                case TO_POPPED -> program.indirectTargets(at);
                case CALL_POPPED ->
                    IntStream.concat(IntStream.of(at + 1), IntStream.of(program.indirectTargets(at)))
                            .toArray();
                case LEAVE -> new int[0];
            };
            IntStream.of(onward).forEach(open::add);
        }
    }
}
