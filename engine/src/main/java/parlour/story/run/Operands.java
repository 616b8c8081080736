package parlour.story.run;

import java.util.Arrays;
import java.util.List;
import parlour.story.program.StoryFault;
import parlour.story.program.Value;

/** The stack of values that instructions work on. */
final class Operands {
    private static final int MOST = 1_000_000;

    private Value[] values;
    private int size;

    Operands(List<Value> leftOver) {
        size = leftOver.size();
        values = leftOver.toArray(new Value[size + 8]);
    }

    void push(Value value) {
        if (size == values.length) {
            if (size >= MOST) {
                throw StoryFault.overBudget(
                        "the story seems to be in an endless loop: it left a million values unused.");
            }
            values = Arrays.copyOf(values, size * 2);
        }
        values[size++] = value;
    }

    Value pop() {
        Value top = peek(0);
        size--;
        return top;
    }

    /** The value that lies beneath so many others. */
    Value peek(int beneath) {
        if (beneath >= size) {
            throw StoryFault.error("a value is missing here. Was a knot or function given too few arguments?");
        }
        return values[size - 1 - beneath];
    }

    int peekNumber(int beneath, String user) {
        if (peek(beneath) instanceof Value.Int whole) {
            return whole.number();
        }
        throw StoryFault.error(
                user + " needs a whole number, but was given " + peek(beneath).kind() + ".");
    }

    int popNumber(String user) {
        int number = peekNumber(0, user);
        size--;
        return number;
    }

    Value.Target popTarget(String user) {
        Value value = pop();
        if (value instanceof Value.Target target) {
            return target;
        }
        throw StoryFault.error(
                user + " needs a divert target such as \"-> cave\", but was given " + value.kind() + ".");
    }

    List<Value> toList() {
        return size == 0 ? List.of() : List.of(Arrays.copyOf(values, size));
    }
}
