package parlour.story.run;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlour.story.program.Program;
import parlour.story.program.Value;

/** Reads what {@link StateWriter} wrote. */
final class StateReader {
    private final Program program;
    private final ByteBuffer in;
    private final List<Frame> frames = new ArrayList<>();

    StateReader(Program program, ByteBuffer in) {
        this.program = program;
        this.in = in;
    }

    State read() {
        Value[] globals = new Value[program.globals().size()];
        Arrays.setAll(globals, slot -> value());
        int[] counts = new int[program.counters().size() + program.timedCounters()];
        Arrays.setAll(counts, counter -> number());
        int turns = number();
        List<BigInteger> dealt = list(program.shuffles(), () -> new BigInteger(text(), Character.MAX_RADIX));
        Luck luck = new Luck(dealt, number() == 0 ? OptionalLong.empty() : OptionalLong.of(longNumber()));
        Pending pending = new Pending(
                list(number(), this::value),
                list(number(), this::choice),
                list(number(), this::choice),
                list(number(), () -> new Strand(number(), frame())),
                number() == 0 ? null : new Draw(Draw.Kind.valueOf(text()), number(), number(), number()));
        return new State(program, globals, counts, turns, luck, pending);
    }

    private Choice choice() {
        return new Choice(text(), list(number(), this::text), number(), number(), frame());
    }

    private Frame frame() {
        int base = number();
        Frame frame = base < 0 ? null : frames.get(base);
        for (int fresh = number(); fresh > 0; fresh--) {
            Frame.Kind kind = in.get() == 'T' ? Frame.Kind.TUNNEL : Frame.Kind.FUNCTION;
            int returnAddress = number();
            Temps temps = Temps.NONE;
            for (int left = number(); left > 0; left--) {
                temps = temps.with(number(), value());
            }
            frame = (frame == null ? Frame.ROOT : frame.call(kind, returnAddress)).with(temps);
            frames.add(frame);
        }
        return Objects.requireNonNull(frame);
    }

    private Value value() {
        return switch (in.get()) {
            case 'i' -> Value.of(number());
            case 'r' -> new Value.Real(Float.intBitsToFloat(number()));
            case 't' -> Value.of(true);
            case 'f' -> Value.of(false);
            case 's' -> Value.of(text());
            case 'l' ->
                new Value.Items(
                        list(number(), () -> program.lists().items().get(number())), list(number(), this::text));
            case '>' -> new Value.Target(number(), number(), text());
            case '&' -> new Value.Reference(number(), number());
            default -> Value.NOTHING;
        };
    }

    private static <T> List<T> list(int size, Supplier<T> each) {
        return Stream.generate(each).limit(size).toList();
    }

    private String text() {
        char[] chars = new char[number()];
        for (int index = 0; index < chars.length; index++) {
            chars[index] = (char) number();
        }
        return new String(chars);
    }

    private int number() {
        return (int) longNumber();
    }

    private long longNumber() {
        long number = 0;
        int part;
        int shift = 0;
        do {
            part = in.get();
            number |= (part & 0x7FL) << shift;
            shift += 7;
        } while (part < 0);
        return number - 1;
    }
}
