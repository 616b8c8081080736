package parlour.story.check;

/** The time that one stage of a check has left. */
record Allowance(Timekeeper clock, long start, long nanos) {
    boolean hasTime() {
        return clock.nanoTime() - start < nanos && !clock.callsTime();
    }

    /** The first part of this time. */
    Allowance first(double share) {
        return new Allowance(clock, start, (long) (nanos * share));
    }
}
