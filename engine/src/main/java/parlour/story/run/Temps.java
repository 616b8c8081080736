package parlour.story.run;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Value;

/** The temporary variables of one frame, in order of their slots. Immutable. */
public final class Temps {
    static final Temps NONE = new Temps(new int[0], new Value[0]);

    private final int[] slots;
    private final Value[] values;

    private Temps(int[] slots, Value[] values) {
        this.slots = slots;
        this.values = values;
    }

    /** How many have a value. */
    public int size() {
        return slots.length;
    }

    /** The slot of the one at an index. */
    public int slot(int index) {
        return slots[index];
    }

    /** The value of the one at an index. */
    public Value value(int index) {
        return values[index];
    }

    @Nullable
    Value find(int slot) {
        int index = Arrays.binarySearch(slots, slot);
        return index < 0 ? null : values[index];
    }

    Temps with(int slot, Value value) {
        int index = Arrays.binarySearch(slots, slot);
        if (index >= 0) {
            Value[] changed = values.clone();
            changed[index] = value;
            return new Temps(slots, changed);
        }
        int gap = -index - 1;
        int[] moreSlots = Arrays.copyOf(slots, slots.length + 1);
        Value[] moreValues = Arrays.copyOf(values, values.length + 1);
        System.arraycopy(slots, gap, moreSlots, gap + 1, slots.length - gap);
        System.arraycopy(values, gap, moreValues, gap + 1, values.length - gap);
        moreSlots[gap] = slot;
        moreValues[gap] = value;
        return new Temps(moreSlots, moreValues);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Temps that && Arrays.equals(slots, that.slots) && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(slots) + Arrays.hashCode(values);
    }
}
