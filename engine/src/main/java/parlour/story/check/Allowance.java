package parlour.story.check;

import java.util.function.LongSupplier;

/** The time that one stage of a check has left. An interrupted thread has none. */
record Allowance(LongSupplier nanoTime, long start, long nanos) {
    boolean hasTime() {
        return nanoTime.getAsLong() - start < nanos && !Thread.currentThread().isInterrupted();
    }

    /** The first part of this time. */
    Allowance first(double share) {
        return new Allowance(nanoTime, start, (long) (nanos * share));
    }
}
