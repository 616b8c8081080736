package parlour.story.check.slice;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.story.program.Value;

/**
 * All the values that something might have.
 *
 * @param kinds a bit for each kind of value
 * @param low with {@code high}, the range of its whole numbers, counting true and false as 1 and 0
 * @param referents the places that it might be a reference to
 * @param counters those of the divert targets that it might be, with -1 for a target that has none
 * @param texts the strings that it might be, which is just {@link #ANY_TEXT} once they are not all known
 */
record Shape(int kinds, long low, long high, Set<Integer> referents, Set<Integer> counters, Set<String> texts) {
    static final int INT = 1;
    static final int BOOL = 1 << 1;
    static final int REAL = 1 << 2;
    static final int TEXT = 1 << 3;
    static final int LIST = 1 << 4;
    static final int TARGET = 1 << 5;
    static final int NOTHING = 1 << 6;
    static final int REFERENCE = 1 << 7;

    /** What is found beneath the bottom of the stack. */
    static final int MISSING = 1 << 8;

    static final String ANY_TEXT = "\0";

    private static final int MOST_TEXTS = 32;

    /** A text that a loop keeps doubling must soon count as unknown. */
    private static final int LONGEST_TEXT = 200;

    static final Shape NONE = any(0);

    /** Any value of these kinds. */
    static Shape any(int kinds) {
        Set<String> texts = (kinds & TEXT) != 0 ? Set.of(ANY_TEXT) : Set.of();
        if ((kinds & INT) != 0) {
            return new Shape(kinds, Integer.MIN_VALUE, Integer.MAX_VALUE, Set.of(), Set.of(), texts);
        }
        boolean bool = (kinds & BOOL) != 0;
        return new Shape(kinds, bool ? 0 : Integer.MAX_VALUE, bool ? 1 : Integer.MIN_VALUE, Set.of(), Set.of(), texts);
    }

    static Shape between(long low, long high) {
        return new Shape(INT, low, high, Set.of(), Set.of(), Set.of());
    }

    static Shape referenceTo(Set<Integer> places) {
        return new Shape(REFERENCE, NONE.low, NONE.high, places, Set.of(), Set.of());
    }

    static Shape of(Value value) {
        if (value instanceof Value.Int whole) {
            return between(whole.number(), whole.number());
        } else if (value instanceof Value.Target target) {
            return new Shape(TARGET, NONE.low, NONE.high, Set.of(), Set.of(target.counter()), Set.of());
        } else if (value instanceof Value.Bool) {
            return any(BOOL);
        } else if (value instanceof Value.Real) {
            return any(REAL);
        } else if (value instanceof Value.Text text) {
            return new Shape(TEXT, NONE.low, NONE.high, Set.of(), Set.of(), Set.of(text.text()));
        }
        return any(value instanceof Value.Items ? LIST : NOTHING);
    }

    boolean mayBe(int someKinds) {
        return (kinds & someKinds) != 0;
    }

    boolean isOnly(int someKinds) {
        return (kinds & ~someKinds) == 0;
    }

    /** Whether it is one known whole number. */
    boolean isConstant() {
        return kinds == INT && low == high;
    }

    /** Each value that it might be, if it is a few short texts and whole numbers; otherwise none. */
    List<Value> values() {
        if (!isOnly(INT | TEXT)
                || high - low >= MOST_TEXTS
                || texts.stream().anyMatch(text -> text.equals(ANY_TEXT) || text.length() > LONGEST_TEXT)) {
            return List.of();
        }
        List<Value> values = new ArrayList<>();
        texts.forEach(text -> values.add(Value.of(text)));
        for (long number = low; number <= high; number++) {
            values.add(Value.of((int) number));
        }
        return values;
    }

    boolean covers(Shape other) {
        return other.isOnly(kinds)
                && low <= other.low
                && high >= other.high
                && (other.referents.isEmpty() || referents.containsAll(other.referents))
                && (other.counters.isEmpty() || counters.containsAll(other.counters))
                && (other.texts.isEmpty() || texts.contains(ANY_TEXT) || texts.containsAll(other.texts));
    }

    /** The values of either. */
    Shape or(Shape other) {
        if (covers(other)) {
            return this;
        }
        Set<String> both = union(texts, other.texts);
        return new Shape(
                kinds | other.kinds,
                Math.min(low, other.low),
                Math.max(high, other.high),
                union(referents, other.referents),
                union(counters, other.counters),
                both.size() > MOST_TEXTS || both.contains(ANY_TEXT) ? Set.of(ANY_TEXT) : both);
    }

    /** The values here that a variable can give when it is read. */
    Shape plain() {
        return mayBe(REFERENCE | MISSING)
                ? new Shape(kinds & ~(REFERENCE | MISSING), low, high, Set.of(), counters, texts)
                : this;
    }

    private static <T> Set<T> union(Set<T> one, Set<T> other) {
        if (one.containsAll(other)) {
            return one;
        } else if (other.containsAll(one)) {
            return other;
        }
        Set<T> both = new HashSet<>(one);
        both.addAll(other);
        return Set.copyOf(both);
    }
}
