package parlour.story.play;

import java.util.ArrayList;
import java.util.List;
import parlour.story.play.Journal.Roll;
import parlour.story.run.Dice;
import parlour.story.run.Draw;
import parlour.text.SplitMix;

/** The dice for one turn, which remember what they gave. */
final class Rolls implements Dice {
    /** A turn can draw a million numbers. Those that the journal leaves out come again from the seed. */
    private static final int MOST_KEPT = 200;

    /** Decides a turn's draws, given the dice that the seed would use. */
    @FunctionalInterface
    interface Loading {
        Loading FAIR = fresh -> fresh;

        Dice of(Dice fresh);
    }

    private final Dice dice;
    private final List<Roll> kept = new ArrayList<>();

    /** The seed and the move alone decide the luck, so undoing a move is no way to roll again. */
    Rolls(long seed, int move, Loading loading) {
        this.dice = loading.of(Dice.seeded(new SplitMix(seed).nextLong() + move));
    }

    /** Repeats earlier draws. Each is matched by its range, so that a new draw in an edited story displaces none. */
    static Loading repeating(List<Roll> earlier) {
        return fresh -> {
            List<Roll> left = new ArrayList<>(earlier.subList(0, Math.min(earlier.size(), MOST_KEPT)));
            return draw -> {
                // Rolled even when unused, to stay in step for the draws that were not kept.
                int otherwise = fresh.roll(draw);
                for (int i = 0; i < left.size(); i++) {
                    if (left.get(i).min() == draw.min() && left.get(i).max() == draw.max()) {
                        return left.remove(i).value();
                    }
                }
                return otherwise;
            };
        };
    }

    @Override
    public int roll(Draw draw) {
        int value = dice.roll(draw);
        if (kept.size() < MOST_KEPT) {
            kept.add(new Roll(value, draw.min(), draw.max()));
        }
        return value;
    }

    List<Roll> kept() {
        return List.copyOf(kept);
    }
}
