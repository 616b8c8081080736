package parlour.story.run;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.function.Consumer;
import parlour.story.program.Value;

/** Writes a state compactly, so that a search can tell whether it has met it before. */
public final class StateWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final IdentityHashMap<Frame, Integer> written = new IdentityHashMap<>();

    private StateWriter() {}

    /** Bytes that no unequal state of the same program has. */
    public static byte[] bytes(State state) {
        StateWriter writer = new StateWriter();
        writer.write(state);
        return writer.out.toByteArray();
    }

    private void write(State state) {
        Arrays.stream(state.globals).forEach(this::value);
        Arrays.stream(state.counts).forEach(this::number);
        number(state.turns());
        state.luck.dealt().forEach(cards -> text(cards.toString(Character.MAX_RADIX)));
        list(state.seed().stream().boxed().toList(), this::number);
        list(state.stack(), this::value);
        list(state.choices(), this::choice);
        list(state.fallbacks(), this::choice);
        list(state.threads(), thread -> {
            number(thread.address());
            frame(thread.frame());
        });
        list(state.draw().stream().toList(), draw -> {
            text(draw.kind().name());
            numbers(draw.address(), draw.min(), draw.max());
        });
    }

    private void choice(Choice choice) {
        text(choice.text());
        list(choice.tags(), this::text);
        numbers(choice.address(), choice.target());
        frame(choice.frame());
    }

    /** Choices share frames, so this names the newest frame already written and then adds those above it. */
    private void frame(Frame top) {
        Deque<Frame> fresh = new ArrayDeque<>();
        Frame frame = top;
        for (; frame != null && !written.containsKey(frame); frame = frame.caller()) {
            fresh.push(frame);
        }
        number(written.getOrDefault(frame, -1));
        list(fresh, added -> {
            written.put(added, written.size());
            out.write(added.kind().name().charAt(0));
            numbers(added.returnAddress(), added.temps().size());
            for (int index = 0; index < added.temps().size(); index++) {
                number(added.temps().slot(index));
                value(added.temps().value(index));
            }
        });
    }

    private void value(Value value) {
        if (value instanceof Value.Int whole) {
            out.write('i');
            number(whole.number());
        } else if (value instanceof Value.Real real) {
            out.write('r');
            number(Float.floatToIntBits(real.number()));
        } else if (value instanceof Value.Bool bool) {
            out.write(bool.truth() ? 't' : 'f');
        } else if (value instanceof Value.Text string) {
            out.write('s');
            text(string.text());
        } else if (value instanceof Value.Items items) {
            out.write('l');
            list(items.items(), item -> number(item.rank()));
            list(items.origins(), this::text);
        } else if (value instanceof Value.Target target) {
            out.write('>');
            numbers(target.address(), target.counter());
            text(target.name());
        } else if (value instanceof Value.Reference reference) {
            out.write('&');
            numbers(reference.depth(), reference.slot());
        } else {
            out.write('n');
        }
    }

    private <T> void list(Collection<T> items, Consumer<T> each) {
        number(items.size());
        items.forEach(each);
    }

    private void text(String text) {
        number(text.length());
        text.chars().forEach(this::number);
    }

    private void numbers(int... numbers) {
        Arrays.stream(numbers).forEach(this::number);
    }

    /** Seven bits a byte, after adding one so that -1 is short too. */
    private void number(long number) {
        long rest = number + 1;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            out.write((int) (rest | 0x80));
        }
        out.write((int) rest);
    }
}
