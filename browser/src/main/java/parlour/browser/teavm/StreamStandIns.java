package parlour.browser.teavm;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.function.Predicate;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The stages of a stream that TeaVM gets wrong. Most forget what they have seen when they come after a flatMap. */
public final class StreamStandIns {
    private static final String OF_OBJECTS = "java.util.stream.impl.SimpleStreamImpl";
    private static final String OF_INTS = "java.util.stream.intimpl.SimpleIntStreamImpl";

    private StreamStandIns() {}

    @StandsIn(value = Stream.class, in = OF_OBJECTS)
    public static <T> Stream<T> distinct(Stream<T> stream) {
        return stream.filter(new HashSet<T>()::add);
    }

    @StandsIn(value = IntStream.class, in = OF_INTS)
    public static IntStream distinct(IntStream stream) {
        return stream.filter(new HashSet<Integer>()::add);
    }

    @StandsIn(value = Stream.class, in = OF_OBJECTS)
    public static <T> Stream<T> dropWhile(Stream<T> stream, Predicate<T> drops) {
        boolean[] begun = {false};
        return stream.filter(item -> begun[0] = begun[0] || !drops.test(item));
    }

    /** Unlike the JVM's, this reads the whole stream at once. */
    @StandsIn(value = Stream.class, in = OF_OBJECTS)
    public static <T> Iterator<T> iterator(Stream<T> stream) {
        return stream.toList().iterator();
    }

    /** TeaVM's own gives the same bit again whenever a later stage pauses it, so a flatMap after it never ends. */
    @StandsIn(BitSet.class)
    public static IntStream stream(BitSet bits) {
        int[] set = new int[bits.cardinality()];
        for (int at = 0, bit = -1; at < set.length; at++) {
            bit = bits.nextSetBit(bit + 1);
            set[at] = bit;
        }
        return IntStream.of(set);
    }

    /** TeaVM's own leaves out the delimiter after an empty text at the start. */
    @StandsIn(Collectors.class)
    public static Collector<CharSequence, ?, String> joining(
            CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        return Collectors.collectingAndThen(
                Collectors.<CharSequence>toList(), texts -> prefix + String.join(delimiter, texts) + suffix);
    }
}
