package parlour.story.check.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers keys in the order that they are first met. It keeps each key whole, so two states are never confused by a
 * clash of hashes, in about a third of the memory that a {@code HashMap} would add.
 */
public final class KeyTable {
    /** What it keeps for a key, besides the key. */
    public static final int BYTES_A_KEY = 48;

    private final List<byte[]> keys = new ArrayList<>();
    private final IntList hashes = new IntList();

    /** One more than the number of the key in each slot, or 0 for none. */
    private int[] slots = new int[256];

    /** The number of a key, which is the old {@link #size} if the key is new. */
    public int number(byte[] key) {
        int hash = hash(key);
        int slot = hash & (slots.length - 1);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int known = slots[slot] - 1;
            if (hashes.get(known) == hash && Arrays.equals(keys.get(known), key)) {
                return known;
            }
        }
        keys.add(key);
        hashes.add(hash);
        slots[slot] = keys.size();
        if (keys.size() > slots.length / 2) {
            grow();
        }
        return keys.size() - 1;
    }

    /** How many keys it has numbered. */
    public int size() {
        return keys.size();
    }

    private void grow() {
        slots = new int[slots.length * 2];
        for (int number = 0; number < keys.size(); number++) {
            int slot = hashes.get(number) & (slots.length - 1);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = number + 1;
        }
    }

    // Keys differ by small amounts in a few bytes, which Arrays.hashCode would pile into the same slots.
    private static int hash(byte[] key) {
        long hash = key.length;
        for (byte part : key) {
            hash = (hash + part) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        return (int) hash;
    }
}
