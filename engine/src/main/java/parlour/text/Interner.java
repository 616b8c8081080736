package parlour.text;

import org.jspecify.annotations.Nullable;

/**
 * Shares equal values, so that a large text does not keep a copy of a word for each use. It remembers a fixed number,
 * since a table of every value would cost more than it saves. It is for one thread.
 */
public final class Interner<T> {
    private static final int SIZE = 1 << 12;

    private final @Nullable Object[] recent = new Object[SIZE];

    /** An equal value that was given lately, or else this one. */
    @SuppressWarnings("unchecked")
    public T intern(T value) {
        int hash = value.hashCode();
        int slot = (hash ^ hash >>> 12) & (SIZE - 1);
        Object known = recent[slot];
        if (known != null && value.equals(known)) {
            return (T) known;
        }
        recent[slot] = value;
        return value;
    }
}
