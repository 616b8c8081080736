package parlour.story.check.graph;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * Sets of states as zero-suppressed decision diagrams, which take room for the structure of a set and not for its size.
 * A state gives each cell a small number; it is stored as an item for each cell that is not 0. A set is a number that
 * only this store can read, and equal sets have equal numbers.
 */
public final class Diagrams {
    /** The set of no states. */
    public static final int NONE = 0;

    /** The set of the one state in which every cell is 0. */
    public static final int ZEROS = 1;

    /** How many of an item's lowest bits are its value. The rest are its cell. */
    public static final int VALUE_BITS = 12;

    /** What a {@link Change} gives for a value that it does not let through. */
    public static final int BLOCKED = -1;

    private static final int VALUE_MASK = (1 << VALUE_BITS) - 1;
    private static final int BYTES_A_NODE = 40;
    private static final int FIRST_CAPACITY = 1 << 10;
    private static final int UNION = -1;
    private static final int MINUS = -2;
    private static final int COMMON = -3;
    private static final int TAILS = -4;
    private static final int GRAFT = -5;

    /** What one step does to one cell. */
    public interface Change {
        /** The cell. Those of one step are in rising order. */
        int cell();

        /** The value that follows another, or {@link #BLOCKED}. */
        int after(int value);

        /** A positive number, which no other has had, that names this change and those that follow it in its step. */
        int id();
    }

    private final Effort effort;
    /** For each node: its item, the set without it, the set with it, and the next node in its bucket. */
    private int[] nodes = new int[4 * FIRST_CAPACITY];

    private int[] buckets = new int[FIRST_CAPACITY];
    /** For each remembered result: the operation, its two sets, and what it gave. */
    private int[] memo = new int[4 * FIRST_CAPACITY];

    private int size = 2;
    private int free;
    private int used = 2;

    /** A store that keeps within an effort. */
    public Diagrams(Effort effort) {
        this.effort = effort;
        nodes[4 * NONE] = Integer.MAX_VALUE;
        nodes[4 * ZEROS] = Integer.MAX_VALUE;
    }

    /** The set of one state, given its items in rising order. */
    public int of(int[] items) {
        int set = ZEROS;
        for (int at = items.length - 1; at >= 0; at--) {
            set = node(items[at], NONE, set);
        }
        return set;
    }

    /** The items of one of a set's states, in rising order. */
    public int[] sample(int set) {
        IntList items = new IntList();
        for (int at = set; at > ZEROS; at = without(at) == NONE ? with(at) : without(at)) {
            if (without(at) == NONE) {
                items.add(item(at));
            }
        }
        return items.toArray();
    }

    /** How many states a set has. */
    public double count(int set) {
        return count(set, new HashMap<>());
    }

    private double count(int set, Map<Integer, Double> known) {
        Double count = set <= ZEROS ? Double.valueOf(set) : known.get(set);
        if (count == null) {
            count = count(without(set), known) + count(with(set), known);
            known.put(set, count);
        }
        return count;
    }

    /** The states of either set. */
    public int union(int one, int other) {
        if (one == NONE || other == NONE || one == other) {
            return Math.max(one, other);
        } else if (item(one) > item(other) || (item(one) == item(other) && one > other)) {
            return union(other, one);
        }
        int known = recall(UNION, one, other);
        if (known >= 0) {
            return known;
        }
        int both = item(one) < item(other)
                ? node(item(one), union(without(one), other), with(one))
                : node(item(one), union(without(one), without(other)), union(with(one), with(other)));
        return keep(UNION, one, other, both);
    }

    /** The states of one set that are not in another. */
    public int minus(int set, int other) {
        if (set == NONE || other == NONE || set == other) {
            return set == other ? NONE : set;
        } else if (item(other) < item(set)) {
            return minus(set, without(other));
        }
        int known = recall(MINUS, set, other);
        if (known >= 0) {
            return known;
        }
        int rest = item(set) < item(other)
                ? node(item(set), minus(without(set), other), with(set))
                : node(item(set), minus(without(set), without(other)), minus(with(set), with(other)));
        return keep(MINUS, set, other, rest);
    }

    /** The states of both sets. */
    public int common(int one, int other) {
        if (one == NONE || other == NONE || one == other) {
            return Math.min(one, other);
        } else if (item(one) != item(other)) {
            return item(one) < item(other) ? common(without(one), other) : common(one, without(other));
        }
        int known = recall(COMMON, one, other);
        return known >= 0
                ? known
                : keep(
                        COMMON,
                        one,
                        other,
                        node(item(one), common(without(one), without(other)), common(with(one), with(other))));
    }

    /** Where a step leads from the states of a set. */
    public int image(int set, Change[] step) {
        return image(set, step, 0);
    }

    private int image(int set, Change[] step, int at) {
        if (set == NONE || at == step.length) {
            return set;
        }
        Change change = step[at];
        int known = recall(change.id(), set, NONE);
        if (known >= 0) {
            return known;
        }
        int image;
        if (cell(set) < change.cell()) {
            image = node(item(set), image(without(set), step, at), image(with(set), step, at));
        } else if (cell(set) == change.cell()) {
            image = union(image(without(set), step, at), changed(item(set) & VALUE_MASK, with(set), step, at));
        } else {
            image = changed(0, set, step, at);
        }
        return keep(change.id(), set, NONE, image);
    }

    private int changed(int value, int below, Change[] step, int at) {
        int after = step[at].after(value);
        int rest = after == BLOCKED ? NONE : image(below, step, at + 1);
        return after <= 0 ? rest : node(step[at].cell() << VALUE_BITS | after, NONE, rest);
    }

    /** The states of a set from which a step leads into some goals. */
    public int leadingTo(int goals, int set, Change[] step) {
        return leadingTo(goals, set, step, 0);
    }

    private int leadingTo(int goals, int set, Change[] step, int at) {
        if (set == NONE || goals == NONE || at == step.length) {
            return common(set, goals);
        }
        Change change = step[at];
        if (Math.min(cell(set), cell(goals)) < change.cell() && item(set) != item(goals)) {
            return item(set) < item(goals)
                    ? leadingTo(goals, without(set), step, at)
                    : leadingTo(without(goals), set, step, at);
        }
        int known = recall(change.id(), set, goals);
        if (known >= 0) {
            return known;
        }
        int found;
        if (cell(set) < change.cell()) {
            found = node(
                    item(set),
                    leadingTo(without(goals), without(set), step, at),
                    leadingTo(with(goals), with(set), step, at));
        } else if (cell(set) == change.cell()) {
            int below = part(goals, change.cell(), change.after(item(set) & VALUE_MASK));
            found = node(
                    item(set), leadingTo(goals, without(set), step, at), leadingTo(below, with(set), step, at + 1));
        } else {
            found = leadingTo(part(goals, change.cell(), change.after(0)), set, step, at + 1);
        }
        return keep(change.id(), set, goals, found);
    }

    /** What lies beneath a value of a set's first cell. */
    private int part(int set, int cell, int value) {
        int at = set;
        for (; cell(at) == cell; at = without(at)) {
            if ((item(at) & VALUE_MASK) == value) {
                return with(at);
            }
        }
        return value == 0 ? at : NONE;
    }

    /** Every way of taking each group of cells from any one state of a set. A group's cells differ only in their lowest bits. */
    public int mixed(int set, int groupBits) {
        if (set <= ZEROS) {
            return set;
        }
        int end = ((cell(set) >> groupBits) + 1) << groupBits;
        return graft(set, end, mixed(tails(set, end), groupBits));
    }

    private int tails(int set, int endCell) {
        if (cell(set) >= endCell) {
            return set;
        }
        int known = recall(TAILS, set, NONE);
        return known >= 0
                ? known
                : keep(TAILS, set, NONE, union(tails(without(set), endCell), tails(with(set), endCell)));
    }

    private int graft(int set, int endCell, int tail) {
        if (cell(set) >= endCell) {
            return set == NONE ? NONE : tail;
        }
        int known = recall(GRAFT, set, tail);
        return known >= 0
                ? known
                : keep(
                        GRAFT,
                        set,
                        tail,
                        node(item(set), graft(without(set), endCell, tail), graft(with(set), endCell, tail)));
    }

    /** Whether it has grown enough that {@link #keepOnly} is worth its time. */
    public boolean isCrowded() {
        return used > buckets.length / 4 * 3 && buckets.length > 64 * FIRST_CAPACITY;
    }

    /** Frees the room of every set but these. */
    public void keepOnly(IntList sets) {
        BitSet live = new BitSet(size);
        IntList open = new IntList();
        Arrays.stream(sets.toArray()).forEach(open::add);
        while (!open.isEmpty()) {
            for (int set = open.pop(); set > ZEROS && !live.get(set); set = without(set)) {
                live.set(set);
                open.add(with(set));
            }
        }
        used = 2 + live.cardinality();
        free = 0;
        for (int node = size - 1; node > ZEROS; node--) {
            if (!live.get(node)) {
                nodes[4 * node + 2] = NONE;
                nodes[4 * node + 3] = free;
                free = node;
            }
        }
        Arrays.fill(memo, 0);
        rehash(used > buckets.length / 3 ? 2 * buckets.length : buckets.length);
    }

    private int node(int item, int without, int with) {
        if (with == NONE) {
            return without;
        }
        int hash = hash(item, without, with);
        for (int node = buckets[hash & (buckets.length - 1)]; node != 0; node = nodes[4 * node + 3]) {
            if (item(node) == item && without(node) == without && with(node) == with) {
                return node;
            }
        }
        if (free == 0 && size == buckets.length) {
            rehash(2 * size);
        }
        int node = free != 0 ? free : size++;
        free = free != 0 ? nodes[4 * free + 3] : 0;
        used++;
        nodes[4 * node] = item;
        nodes[4 * node + 1] = without;
        nodes[4 * node + 2] = with;
        link(node, hash);
        return node;
    }

    private void rehash(int capacity) {
        if (capacity > buckets.length) {
            effort.hold((long) BYTES_A_NODE * (capacity - buckets.length));
            nodes = Arrays.copyOf(nodes, 4 * capacity);
            memo = new int[2 * capacity];
        }
        buckets = new int[capacity];
        for (int node = ZEROS + 1; node < size; node++) {
            if (with(node) != NONE) {
                link(node, hash(item(node), without(node), with(node)));
            }
        }
    }

    private void link(int node, int hash) {
        nodes[4 * node + 3] = buckets[hash & (buckets.length - 1)];
        buckets[hash & (buckets.length - 1)] = node;
    }

    private int recall(int operation, int one, int other) {
        int at = hash(operation, one, other) << 2 & (memo.length - 1);
        return memo[at] == operation && memo[at + 1] == one && memo[at + 2] == other ? memo[at + 3] : -1;
    }

    private int keep(int operation, int one, int other, int result) {
        effort.step();
        int at = hash(operation, one, other) << 2 & (memo.length - 1);
        memo[at] = operation;
        memo[at + 1] = one;
        memo[at + 2] = other;
        memo[at + 3] = result;
        return result;
    }

    private static int hash(int one, int two, int three) {
        int hash = (one * 0x2C1B3C6D + two) * 0x297A2D39 + three;
        hash = (hash ^ hash >>> 15) * 0x2C1B3C6D;
        return hash ^ hash >>> 15;
    }

    private int item(int node) {
        return nodes[4 * node];
    }

    private int cell(int node) {
        return item(node) >> VALUE_BITS;
    }

    private int without(int node) {
        return nodes[4 * node + 1];
    }

    private int with(int node) {
        return nodes[4 * node + 2];
    }
}
