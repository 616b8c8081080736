package parlour.story.check;

/** The time that one stage of a check has left. */
record Allowance(Timekeeper clock, long start, long nanos) {
    boolean hasTime() {
        return clock.nanoTime() - start < nanos && !clock.callsTime();
    }

    /** A share of the time that is left, from now. */
    Allowance next(double share) {
        long now = clock.nanoTime();
        return new Allowance(clock, now, (long) ((start + nanos - now) * share));
    }
}
