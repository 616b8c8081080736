package parlour.story.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import parlour.story.run.Dice;
import parlour.story.run.Draw;
import parlour.text.SplitMix;

/** Dice that, as one move is played over and over, go through every combination of its draws like an odometer. */
final class Outcomes implements Dice {
    /** A loop inside a string can draw without end, and cannot be paused so that its states merge. */
    private static final int MOST_WHEELS = 40;

    private static final int MOST_COMBINATIONS = 20_000;

    private static final class Wheel {
        final DrawRange faces;
        int turned;

        Wheel(DrawRange faces) {
            this.faces = faces;
        }
    }

    private final IntPredicate steers;
    private final Function<Draw, DrawRange> facesOf;
    private final List<Wheel> wheels = new ArrayList<>();
    private final SplitMix pastTheLastWheel = new SplitMix(0);
    private int rolled;
    private int combinations = 1;
    private int lastAddress;
    private boolean sampled;
    private boolean overflowed;

    /** @param steers whether the draw at an address can matter; those that cannot always give their least */
    Outcomes(IntPredicate steers, Function<Draw, DrawRange> facesOf) {
        this.steers = steers;
        this.facesOf = facesOf;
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
            wheels.add(new Wheel(facesOf.apply(draw)));
            sampled |= DrawRange.isTooWide(draw);
        }
        Wheel wheel = wheels.get(rolled++);
        return wheel.faces.at().applyAsInt(wheel.turned);
    }

    /** Moves on to the next combination, if there is one. */
    boolean advance() {
        rolled = 0;
        while (!wheels.isEmpty()) {
            Wheel last = wheels.get(wheels.size() - 1);
            if (++last.turned < last.faces.count()) {
                overflowed |= ++combinations > MOST_COMBINATIONS;
                return combinations <= MOST_COMBINATIONS;
            }
            wheels.remove(wheels.size() - 1);
        }
        return false;
    }

    /** Whether every outcome that can matter has been given. */
    boolean wasExhaustive() {
        return !sampled && !overflowed;
    }

    /** Whether there were too many draws to combine. */
    boolean overflowed() {
        return overflowed;
    }

    int lastAddress() {
        return lastAddress;
    }
}
