package parlour.story.check;

import java.util.SplittableRandom;
import parlour.story.run.Choice;
import parlour.story.run.Dice;
import parlour.story.run.Stop;

/** Walks a story that is too big to search, from landmark after landmark, preferring the choices least taken. */
final class Roamer {
    private static final int LONGEST_WALK = 150;

    /** A walk's trail is kept for as long as anything found along it is, so it must not grow without bound. */
    private static final int MOST_DRAWS_A_WALK = 10_000;

    private final Inquiry inquiry;
    private final Mover mover;
    private final SplittableRandom random = new SplittableRandom(0);
    private final Dice dice = Dice.seeded(0);
    private final int[] taken;

    Roamer(Inquiry inquiry) {
        this.inquiry = inquiry;
        this.mover = new Mover(inquiry, address -> true, false);
        this.taken = new int[inquiry.program().size()];
    }

    /** Walks until the time is up. */
    void roam(Allowance allowance) {
        while (allowance.hasTime()) {
            Spot spot = inquiry.landmarks().pick(random);
            int draws = 0;
            for (int left = 1 + random.nextInt(LONGEST_WALK); left > 0; left--) {
                Mover.Result result = mover.move(spot, spot.stop() == Stop.CHOICES ? pick(spot) : 0, dice);
                spot = result.spot();
                draws += result.draws();
                if (spot == null || draws > MOST_DRAWS_A_WALK || !allowance.hasTime()) {
                    break;
                }
            }
            inquiry.progress(0);
        }
    }

    private int pick(Spot spot) {
        int one = random.nextInt(spot.moves());
        int other = random.nextInt(spot.moves());
        Choice first = spot.state().choices().get(one);
        Choice second = spot.state().choices().get(other);
        boolean prefersFirst = taken[first.address()] <= taken[second.address()];
        taken[(prefersFirst ? first : second).address()]++;
        return prefersFirst ? one : other;
    }
}
