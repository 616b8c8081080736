package parlour.story.check.turn;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntPredicate;
import parlour.story.run.Dice;
import parlour.story.run.Draw;
import parlour.text.SplitMix;

/** Dice that, as one move is played over and over, go through every combination of its draws like an odometer. */
public final class Outcomes implements Dice {
    /** A loop inside a string can draw without end, and cannot be paused so that its states merge. */
    private static final int MOST_WHEELS = 40;

    private static final int MOST_COMBINATIONS = 20_000;

    private static final class Wheel {
        final DrawRange range;
        int turned;

        Wheel(DrawRange range) {
            this.range = range;
        }
    }

    private final IntPredicate steers;
    private final Function<Draw, DrawRange> rangeOf;
    private final List<Wheel> wheels = new ArrayList<>();
    private final SplitMix pastTheLastWheel = new SplitMix(0);
    private int rolled;
    private int combinations = 1;
    private int lastAddress;
    private int sampledAt = -1;
    private boolean overflowed;

    /** @param steers whether the draw at an address can matter; those that cannot always give their least */
    public Outcomes(IntPredicate steers, Function<Draw, DrawRange> rangeOf) {
        this.steers = steers;
        this.rangeOf = rangeOf;
    }

    @Override
    public int roll(Draw draw) {
        if (!steers.test(draw.address())) {
            return draw.min();
        }
        lastAddress = draw.address();
        if (rolled == MOST_WHEELS) {
            overflowed = true;
            return (int) pastTheLastWheel.nextLong(draw.min(), draw.max() + 1L);
        }
        if (rolled == wheels.size()) {
            wheels.add(new Wheel(rangeOf.apply(draw)));
            sampledAt = DrawRange.isTooWide(draw) ? draw.address() : sampledAt;
        }
        Wheel wheel = wheels.get(rolled++);
        return wheel.range.at().applyAsInt(wheel.turned);
    }

    /** Moves on to the next combination, if there is one. */
    public boolean advance() {
        rolled = 0;
        while (!wheels.isEmpty()) {
            Wheel last = wheels.get(wheels.size() - 1);
            if (++last.turned < last.range.count()) {
                overflowed |= ++combinations > MOST_COMBINATIONS;
                return combinations <= MOST_COMBINATIONS;
            }
            wheels.remove(wheels.size() - 1);
        }
        return false;
    }

    /** The address of a draw that was not given every outcome that can matter, if there was one. */
    public OptionalInt doubtful() {
        return sampledAt >= 0
                ? OptionalInt.of(sampledAt)
                : overflowed ? OptionalInt.of(lastAddress) : OptionalInt.empty();
    }

    /** Whether one draw had too many outcomes, rather than there being too many draws to combine. */
    public boolean wasSampled() {
        return sampledAt >= 0;
    }
}
