package parlour.story.run;

import java.util.Arrays;
import java.util.List;
import parlour.story.program.Signature;
import parlour.story.program.StoryFault;
import parlour.story.program.Value;
import parlour.text.Message;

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
                throw StoryFault.overBudget(Message.of("run.unusedValues"));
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
            throw StoryFault.error(Message.of("run.valueMissing"));
        }
        return values[size - 1 - beneath];
    }

    /** Whether there is a value beneath so many others. */
    boolean holds(int beneath) {
        return beneath < size;
    }

    /** Fails unless the values on top are what an instruction needs. The others here that cast rely on it. */
    void require(Signature signature) {
        for (int beneath = signature.takes().size() - 1; beneath >= 0; beneath--) {
            signature.takes().get(beneath).require(peek(beneath), signature.user());
        }
    }

    int peekNumber(int beneath) {
        return ((Value.Int) peek(beneath)).number();
    }

    int popNumber() {
        return ((Value.Int) pop()).number();
    }

    Value.Target popTarget() {
        return (Value.Target) pop();
    }

    List<Value> toList() {
        return size == 0 ? List.of() : List.of(Arrays.copyOf(values, size));
    }
}
