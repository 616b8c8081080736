package parlour.story.check.slice;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import parlour.story.program.Value;

/** Writes the keys of one search, a few bytes each. Two keys are equal only if the same things were written. */
public final class Key {
    private final Map<Object, Integer> numbers = new HashMap<>();
    private byte[] bytes = new byte[256];
    private int length;
    private long held;

    /** Writes a number, in one byte if it is small and not negative. */
    public void number(long number) {
        if (length + 10 > bytes.length) {
            bytes = Arrays.copyOf(bytes, bytes.length * 2);
        }
        long rest = number;
        for (; (rest & ~0x7F) != 0; rest >>>= 7) {
            bytes[length++] = (byte) (rest | 0x80);
        }
        bytes[length++] = (byte) rest;
    }

    /** Writes any immutable thing, as a number that is given to no other. */
    public void thing(Object thing) {
        Integer known = numbers.get(thing);
        if (known == null) {
            known = numbers.size();
            numbers.put(thing, known);
            held += 96 + (thing instanceof Value value ? weight(value) : 0);
        }
        number(known * 2L + 1);
    }

    /** Writes a whole number in a way that no {@link #thing} can be mistaken for. */
    void whole(int number) {
        number((number < 0 ? -2L * number - 1 : 2L * number) * 2);
    }

    void value(Value value) {
        if (value instanceof Value.Int whole) {
            whole(whole.number());
        } else {
            thing(value);
        }
    }

    /** Gives what has been written, and begins the next key. */
    public byte[] finish() {
        byte[] key = Arrays.copyOf(bytes, length);
        length = 0;
        return key;
    }

    /** Roughly how much memory the things written so far take. */
    public long held() {
        return held;
    }

    /** Roughly how much more memory a value takes than a number does. */
    public static int weight(Value value) {
        if (value instanceof Value.Text text) {
            return 2 * text.text().length();
        }
        return value instanceof Value.Items list ? 4 * list.items().size() : 0;
    }
}
