package parlour.story.check.slice;

import java.util.BitSet;
import java.util.List;

/**
 * What still matters at one point of a program. In the two stacks the lowest bit is the top, and the sign bit stands
 * for everything too deep to have a bit of its own.
 *
 * @param places shared between demands, so never changed
 * @param operands a bit for each value on the stack
 * @param strings a bit for each string that is being built
 */
record Demand(BitSet places, long operands, long strings) {
    static final Demand NONE = new Demand(new BitSet(), 0, 0);

    boolean wants(int place) {
        return places.get(place);
    }

    boolean wantsAny(List<Integer> some) {
        for (int place : some) {
            if (places.get(place)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the value beneath so many others matters. */
    boolean wantsOperand(int beneath) {
        return ((operands >> Math.min(beneath, Long.SIZE - 1)) & 1) != 0;
    }

    /** Whether what is shown now goes into a string that matters. */
    boolean wantsOutput() {
        return (strings & 1) != 0;
    }

    Demand or(Demand other) {
        return new Demand(union(places, other.places), operands | other.operands, strings | other.strings);
    }

    Demand orPlacesOf(Demand other) {
        return new Demand(union(places, other.places), operands, strings);
    }

    Demand with(int place, boolean wanted) {
        if (places.get(place) == wanted) {
            return this;
        }
        BitSet changed = (BitSet) places.clone();
        changed.set(place, wanted);
        return new Demand(changed, operands, strings);
    }

    /** This demand without the places from one on. */
    Demand onlyBelow(int place) {
        return places.nextSetBit(place) < 0 ? this : new Demand(places.get(0, place), operands, strings);
    }

    Demand withAll(List<Integer> some) {
        Demand more = this;
        for (int place : some) {
            more = more.with(place, true);
        }
        return more;
    }

    /** The demand before an instruction, given a bit for each of its operands that matters. */
    Demand beforeStack(int pops, int pushes, long wanted) {
        return new Demand(places, deepened(operands >> pushes, pops) | wanted, strings);
    }

    /**
     * This demand on a stack that is known only to a depth. Beneath that there is either nothing to want, or one want
     * stands for all, so that a recursion settles at once.
     */
    Demand onStack(ShapeStack stack) {
        long beneath = -1L << Math.min(stack.depth(), Long.SIZE - 1);
        if ((operands & beneath) == 0) {
            return this;
        }
        boolean isEmpty = stack.depth() < Long.SIZE && stack.peek(stack.depth()).isOnly(Shape.MISSING);
        return new Demand(places, isEmpty ? operands & ~beneath : operands | beneath, strings);
    }

    Demand beforeEndOfString(boolean wanted) {
        return new Demand(places, operands, deepened(strings, 1) | (wanted ? 1 : 0));
    }

    Demand beforeStartOfString() {
        return new Demand(places, operands, strings >> 1);
    }

    private static long deepened(long bits, int by) {
        return (bits << by) | (Long.numberOfLeadingZeros(bits) <= by ? Long.MIN_VALUE : 0);
    }

    @SuppressWarnings("ReferenceEquality") // Most neighbours share one set, which saves comparing them.
    private static BitSet union(BitSet one, BitSet other) {
        if (one == other || other.isEmpty()) {
            return one;
        } else if (one.isEmpty()) {
            return other;
        }
        BitSet both = (BitSet) one.clone();
        both.or(other);
        return both.equals(one) ? one : both.equals(other) ? other : both;
    }
}
