package parlour.story.check.slice;

import java.math.BigInteger;

/**
 * Which whole numbers a story can tell apart in one place: each from {@code low} to {@code high}, and beyond those only
 * their remainders. A count that is only tested with {@code > 3} has five values; one that picks from a cycle goes round.
 */
record Lasso(long low, long high, int period) {
    /** Tells only zero, positive and negative apart. */
    static final Lasso SIGN = new Lasso(0, 0, 1);

    static final Lasso EXACT = new Lasso(Integer.MIN_VALUE, Integer.MAX_VALUE, 1);

    private static final int LONGEST_PERIOD = 1 << 20;

    /** Past this a number might soon wrap round, so it stands for no other. */
    private static final int HUGE = 1 << 30;

    /** Tells apart all that either does. */
    Lasso and(Lasso other) {
        long shared = period == 1 || other.period == 1
                ? 1
                : BigInteger.valueOf(period)
                        .gcd(BigInteger.valueOf(other.period))
                        .longValue();
        long both = period / shared * other.period;
        return both > LONGEST_PERIOD
                ? EXACT
                : new Lasso(Math.min(low, other.low), Math.max(high, other.high), (int) both);
    }

    /** For a number that may then be changed by an amount in this range and kept: it can come back from beyond. */
    Lasso beforeStep(long least, long most) {
        return new Lasso(most > 0 ? EXACT.low : low, least < 0 ? EXACT.high : high, period);
    }

    /** The one number that stands for all those that the story cannot tell from this. */
    int fold(int number) {
        if (number > high && number < HUGE) {
            return (int) (high + 1 + (number - high - 1) % period);
        } else if (number < low && number > -HUGE) {
            return (int) (low - 1 - (low - 1 - number) % period);
        }
        return number;
    }
}
