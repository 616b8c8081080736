package parlour.story.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.story.run.Choice;
import parlour.story.run.Dice;
import parlour.story.run.State;
import parlour.story.run.Stop;
import parlour.text.SplitMix;

/**
 * Walks a story that is too big to search. It sets out again and again from where something new happened: unseen
 * text, or a value that a variable never had. That leads on to the end of a purse or a battery, which text alone does not.
 */
final class Roamer {
    /** A walk of twice the length is half as likely, so each length gets the same share of the time. */
    private static final int SHORTEST_WALK = 256;

    private static final int MOST_DOUBLINGS = 3;

    /** A walk's trail is kept for as long as anything found along it is, so it must not grow without bound. */
    private static final int MOST_DRAWS_A_WALK = 10_000;

    private static final int MOST_VALUES_A_VARIABLE = 256;
    private static final int TALLIES = 65_521;

    private final CheckContext inquiry;
    private final Mover mover;
    private final SplitMix random = new SplitMix(0);
    private final Dice dice = Dice.seeded(0);
    private final int[] taken = new int[TALLIES];
    private final List<Set<Integer>> valueHashes = new ArrayList<>();

    Roamer(CheckContext inquiry) {
        this.inquiry = inquiry;
        this.mover = new Mover(inquiry, address -> true, false);
        inquiry.program().globals().forEach(name -> valueHashes.add(new HashSet<>()));
    }

    /** Walks until the time is up. */
    void roam(Allowance allowance) {
        while (allowance.hasTime()) {
            walk(inquiry.landmarks().pick(random), allowance);
            inquiry.progress(0);
        }
    }

    private void walk(Checkpoint start, Allowance allowance) {
        int doublings = Math.min(Integer.numberOfTrailingZeros(random.nextInt()), MOST_DOUBLINGS);
        Checkpoint here = start;
        int draws = 0;
        for (int left = SHORTEST_WALK << doublings;
                left > 0 && draws < MOST_DRAWS_A_WALK && allowance.hasTime();
                left--) {
            Mover.Result result = mover.move(here, here.stop() == Stop.CHOICES ? pick(here) : 0, dice);
            Checkpoint next = result.spot();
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

    /** Half the time any choice, and otherwise the least trodden, so that one seldom offered is not passed by. */
    private int pick(Checkpoint spot) {
        List<Choice> choices = spot.state().choices();
        int picked = random.nextInt(choices.size());
        if (random.nextBoolean()) {
            for (int index = 0; index < choices.size(); index++) {
                picked = taken[tally(choices.get(index))] < taken[tally(choices.get(picked))] ? index : picked;
            }
        }
        taken[tally(choices.get(picked))]++;
        return picked;
    }

    /** One line can offer many choices, such as one for each room, so their words tell them apart. A clash does no harm. */
    private static int tally(Choice choice) {
        return Math.floorMod(31 * choice.address() + choice.text().hashCode(), TALLIES);
    }
}
