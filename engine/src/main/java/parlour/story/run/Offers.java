package parlour.story.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Arithmetic;
import parlour.story.program.ChoicePoint;
import parlour.story.program.Instruction;
import parlour.story.program.Program;

/** Gathers a turn's choices, and tells the observer of the text that a player really gets to read. */
final class Offers {
    /** What a choice costs against the limit on output, besides its text. */
    private static final int OVERHEAD = 8;

    private final Program program;
    private final @Nullable IntConsumer observer;
    final List<Choice> choices = new ArrayList<>();
    final List<Choice> fallbacks = new ArrayList<>();

    /** The tags of the choice whose text is being worked out. */
    final List<String> tags = new ArrayList<>();

    // Ink works out a choice's text before its condition, so that text is not read unless the choice is offered.
    private final Set<Integer> inText = new HashSet<>();
    private final Set<Integer> inChoices = new HashSet<>();
    private int strings;
    private int choiceString = -1;

    Offers(Program program, @Nullable IntConsumer observer) {
        this.program = program;
        this.observer = observer;
    }

    int count() {
        return choices.size() + fallbacks.size();
    }

    /** Whether part of a choice is waiting that a state has no place for. */
    boolean isBusy() {
        return !tags.isEmpty() || !inText.isEmpty();
    }

    void beginString(boolean ofChoice) {
        if (ofChoice && choiceString < 0) {
            choiceString = strings;
        }
        strings++;
    }

    /** Ends a string, and says whether it was a choice's text. */
    boolean endString() {
        strings--;
        boolean ofChoice = strings == choiceString;
        if (ofChoice) {
            choiceString = -1;
        }
        return ofChoice;
    }

    /** Notes that a TEXT or PRINT was played. */
    void shown(int address) {
        if (observer != null && program.isText(address)) {
            if (choiceString >= 0) {
                inText.add(address);
            } else {
                observer.accept(address);
            }
        }
    }

    /** Plays a CHOICE instruction. */
    void consider(int address, Operands stack, Memory memory, Output output) {
        Instruction instruction = program.instruction(address);
        ChoicePoint point = program.choicePoint(instruction.operand());
        boolean offered = !point.conditional() || Arithmetic.isTrue(stack.pop());
        String second = point.texts() > 1 ? stack.pop().toString() : "";
        String first = point.texts() > 0 ? stack.pop().toString() : "";
        if (offered && (point.onceCounter() < 0 || memory.visits(point.onceCounter()) == 0)) {
            String text = trim(second.isEmpty() ? first : first + second);
            output.charge(text.length() + OVERHEAD);
            tags.forEach(tag -> output.charge(tag.length()));
            Choice choice = new Choice(text, List.copyOf(tags), address, instruction.target(), memory.frame);
            (point.fallback() ? fallbacks : choices).add(choice);
            if (observer != null) {
                inChoices.addAll(inText);
            }
        }
        tags.clear();
        inText.clear();
    }

    /** Notes that the choices gathered so far reach the player. */
    void present(boolean forGood) {
        if (observer != null) {
            inChoices.forEach(observer::accept);
            if (forGood) {
                choices.forEach(choice -> observer.accept(choice.address()));
            }
        }
    }

    private static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && (text.charAt(start) == ' ' || text.charAt(start) == '\t')) {
            start++;
        }
        while (end > start && (text.charAt(end - 1) == ' ' || text.charAt(end - 1) == '\t')) {
            end--;
        }
        return text.substring(start, end);
    }
}
