package parlour.games;

/** Whether a game answers a question, which it may not say enough to settle. */
enum Fit {
    YES,
    NO,
    UNKNOWN;

    static Fit of(boolean fits) {
        return fits ? YES : NO;
    }

    /** Whether one number is at most another, where NaN is a number that nobody gave. */
    static Fit atMost(double one, double other) {
        return Double.isNaN(one) || Double.isNaN(other) ? UNKNOWN : of(one <= other);
    }

    Fit and(Fit other) {
        return this == NO || other == NO ? NO : this == YES ? other : UNKNOWN;
    }

    Fit negated() {
        return this == UNKNOWN ? UNKNOWN : of(this == NO);
    }
}
