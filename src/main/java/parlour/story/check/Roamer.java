package parlour.story.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import parlour.story.run.Choice;
import parlour.story.run.Dice;
import parlour.story.run.State;
import parlour.story.run.Stop;

/**
 * Walks a story that is too big to search. It sets out again and again from where something new happened: unseen
 * text, or a value that a variable never had. That leads on to the end of a purse or a battery, which text alone does not.
 */
final class Roamer {
    /** A walk of twice the length is half as likely, so each length gets the same share of the time. */
    private static final int SHORTEST_WALK = 32;

    private static final int MOST_DOUBLINGS = 6;

    /** A walk's trail is kept for as long as anything found along it is, so it must not grow without bound. */
    private static final int MOST_DRAWS_A_WALK = 10_000;

    private static final int MOST_VALUES_A_VARIABLE = 256;

    private final Inquiry inquiry;
    private final Mover mover;
    private final SplittableRandom random = new SplittableRandom(0);
    private final Dice dice = Dice.seeded(0);
    private final int[] taken;
    private final List<Set<Integer>> valueHashes = new ArrayList<>();

    Roamer(Inquiry inquiry) {
        this.inquiry = inquiry;
        this.mover = new Mover(inquiry, address -> true, false);
        this.taken = new int[inquiry.program().size()];
        inquiry.program().globals().forEach(name -> valueHashes.add(new HashSet<>()));
    }

    /** Walks until the time is up. */
    void roam(Allowance allowance) {
        while (allowance.hasTime()) {
            walk(inquiry.landmarks().pick(random), allowance);
            inquiry.progress(0);
        }
    }

    private void walk(Spot start, Allowance allowance) {
        int doublings = Math.min(Integer.numberOfTrailingZeros(random.nextInt()), MOST_DOUBLINGS);
        Spot here = start;
        int draws = 0;
        for (int left = SHORTEST_WALK << doublings;
                left > 0 && draws < MOST_DRAWS_A_WALK && allowance.hasTime();
                left--) {
            Mover.Result result = mover.move(here, here.stop() == Stop.CHOICES ? pick(here) : 0, dice);
            Spot next = result.spot();
            if (next == null) {
                return;
            } else if (hasNewValue(here.state(), next.state())) {
                inquiry.landmarks().add(next);
            }
            draws += result.draws();
            here = next;
        }
    }

    private boolean hasNewValue(State before, State after) {
        boolean found = false;
        for (int slot = 0; slot < valueHashes.size(); slot++) {
            Set<Integer> known = valueHashes.get(slot);
            if (known.size() < MOST_VALUES_A_VARIABLE && !after.global(slot).equals(before.global(slot))) {
                found |= known.add(after.global(slot).hashCode());
            }
        }
        return found;
    }

    /** The less trodden of two choices picked at random. */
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
