package parlour.story.check.graph;

import java.util.Arrays;

/** A growing list of unboxed numbers, which also serves as a stack. */
public final class IntList {
    private int[] values = new int[8];
    private int size;

    /** Adds a number at the end. */
    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = value;
    }

    /** The number at an index. */
    public int get(int index) {
        return values[index];
    }

    /** Takes the last number off. */
    public int pop() {
        return values[--size];
    }

    /** How many numbers there are. */
    public int size() {
        return size;
    }

    /** Whether there are none. */
    public boolean isEmpty() {
        return size == 0;
    }

    /** Forgets them all. */
    public void clear() {
        size = 0;
    }

    /** A copy of the numbers. */
    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
