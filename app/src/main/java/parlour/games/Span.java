package parlour.games;

import java.util.StringJoiner;

/**
 * What a cell measures: one number, a range such as 2-4 players, or the days that a date may mean. An end that the
 * cell does not give is NaN.
 *
 * @param only where the range has gaps, as "2 or 4" has, a bit for each whole number in it; otherwise 0
 */
record Span(double low, double high, long only) {
    static final Span UNKNOWN = of(Double.NaN);

    Span(double low, double high) {
        this(low, high, 0);
    }

    static Span of(double value) {
        return new Span(value, value);
    }

    boolean isKnown() {
        return !Double.isNaN(low) || !Double.isNaN(high);
    }

    /** Whether it has a number in common with another. */
    Fit meets(Span other) {
        if (only != 0 && other.high < Long.SIZE) {
            return Fit.of((only & other.bits()) != 0);
        }
        return Fit.atMost(low, other.high).and(Fit.atMost(other.low, high));
    }

    /** The whole numbers that are in this or in another. */
    Span or(Span other) {
        Span hull = new Span(Math.min(low, other.low), Math.max(high, other.high));
        long both = bits() | other.bits();
        return both == hull.bits() ? hull : new Span(hull.low, hull.high, both);
    }

    /** The same in another unit. It is rounded, so that 20 minutes in hours and back is 20 again. */
    Span times(double factor) {
        return factor == 1 ? this : new Span(rounded(low * factor, 1e6), rounded(high * factor, 1e6));
    }

    /** As people write it: {@code 2-4}, {@code 8+} or {@code 2, 4}. */
    String inWords() {
        if (only != 0) {
            StringJoiner numbers = new StringJoiner(", ");
            for (int number = 0; number < Long.SIZE && number <= high; number++) {
                if ((only >>> number & 1) != 0) {
                    if (Double.isInfinite(high) && only >> number == -1) {
                        return numbers.add(number + "+").toString();
                    }
                    numbers.add(Integer.toString(number));
                }
            }
            return numbers.toString();
        }
        if (Double.isNaN(low) || (low == 0 && high > 0 && Double.isFinite(high))) {
            return Double.isNaN(high) ? "" : "up to " + written(high);
        }
        return written(low) + (low == high ? "" : Double.isFinite(high) ? "-" + written(high) : "+");
    }

    private long bits() {
        if (only != 0) {
            return only;
        }
        long bits = 0;
        for (int number = (int) Math.max(0, Math.ceil(low)); number < Long.SIZE && number <= high; number++) {
            bits |= 1L << number;
        }
        return bits;
    }

    private static double rounded(double number, double parts) {
        return Math.rint(number * parts) / parts;
    }

    private static String written(double number) {
        double shown = rounded(number, 100);
        return shown == (long) shown ? Long.toString((long) shown) : Double.toString(shown);
    }
}
