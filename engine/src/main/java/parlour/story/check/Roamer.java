package parlour.story.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlour.story.check.slice.Lens;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.Ply;
import parlour.story.run.Choice;
import parlour.story.run.Dice;
import parlour.story.run.State;
import parlour.text.SplitMix;

/**
 * Walks a story that is too big to search. Some walks are whole games at random, so that it finds what those do. The
 * rest set out again from where something new happened: unseen text, a value that a variable never had, or a step
 * towards a condition that has not been met.
 */
final class Roamer {
    private static final int LONGEST_GAME = 1000;

    /** A walk of twice the length is half as likely, so each length gets the same share of the time. */
    private static final int SHORTEST_WALK = 128;

    private static final int MOST_DOUBLINGS = 3;

    /** Enough to go round a hub and come back to a condition. */
    private static final int CLIMB = 12;

    /** A walk's trail is kept for as long as anything found along it is, so it must not grow without bound. */
    private static final int MOST_DRAWS_A_WALK = 10_000;

    private static final int LONGEST_TRAIL = 20_000;
    private static final int MOST_VALUES_A_VARIABLE = 256;
    private static final int TALLIES = 65_521;

    /** The ways to walk, which take equal shares of the moves. */
    private enum Gait {
        GAME,
        EXPLORE,
        CLIMB
    }

    private final CheckContext context;
    private final Lens lens;
    private final Leads leads;
    private final Mover mover;
    private final SplitMix random = new SplitMix(0);
    private final Dice dice = Dice.seeded(0);
    private final int[] taken = new int[TALLIES];
    private final List<Set<Integer>> valueHashes = new ArrayList<>();
    private final long[] moves = new long[Gait.values().length];

    /** @param lens says what to type */
    Roamer(CheckContext context, Lens lens) {
        this.context = context;
        this.lens = lens;
        this.leads = new Leads(context.program());
        this.mover = Mover.whole(context, leads);
        context.program().globals().forEach(name -> valueHashes.add(new HashSet<>()));
    }

    /** Walks until the time is up, or it has made about so many moves. */
    void roam(long mostMoves, Allowance allowance) {
        long before = Arrays.stream(moves).sum();
        while (Arrays.stream(moves).sum() - before < mostMoves && allowance.hasTime()) {
            Gait gait = Gait.GAME;
            for (Gait other : Gait.values()) {
                gait = spent(other) < spent(gait) ? other : gait;
            }
            Optional<Checkpoint> lead = gait == Gait.CLIMB ? leads.pick(random) : Optional.empty();
            if (gait == Gait.GAME) {
                walk(gait, Checkpoint.start(context.program()), LONGEST_GAME, allowance);
            } else if (lead.isPresent()) {
                walk(gait, lead.get(), CLIMB, allowance);
            } else {
                int doublings = Math.min(Integer.numberOfTrailingZeros(random.nextInt()), MOST_DOUBLINGS);
                walk(gait, context.landmarks().pick(random), SHORTEST_WALK << doublings, allowance);
            }
            context.progress(0);
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private long spent(Gait gait) {
        return moves[gait.ordinal()];
    }

    @SuppressWarnings("EnumOrdinal")
    private void walk(Gait gait, Checkpoint start, int length, Allowance allowance) {
        Checkpoint here = start;
        int draws = 0;
        for (int left = length; left > 0 && draws < MOST_DRAWS_A_WALK && allowance.hasTime(); left--) {
            moves[gait.ordinal()]++;
            Mover.Result result = mover.move(here, pick(here, gait), dice);
            Checkpoint next = result.next();
            boolean isKept = next != null && next.trail().length() < LONGEST_TRAIL;
            boolean isNovel = leads.arrive(isKept ? next : null);
            if (next == null) {
                return;
            }
            context.census().note(next.state());
            if (isKept && (hasNewValue(here.state(), next.state()) || isNovel)) {
                context.landmarks().add(next);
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

    /** Any move or, half the time when exploring, the least trodden, so that one seldom offered is not passed by. */
    private Ply pick(Checkpoint here, Gait gait) {
        List<Ply> options = here.moves(lens);
        Ply picked = options.get(random.nextInt(options.size()));
        if (here.arrival() != Arrival.CHOICES) {
            return picked;
        }
        List<Choice> choices = here.state().choices();
        if (gait != Gait.GAME && random.nextBoolean()) {
            for (Ply move : options) {
                picked = taken[tally(choices, move)] < taken[tally(choices, picked)] ? move : picked;
            }
        }
        taken[tally(choices, picked)]++;
        return picked;
    }

    /** One line can offer many choices, such as one for each room, so their words tell them apart. A clash does no harm. */
    private static int tally(List<Choice> choices, Ply move) {
        Choice choice = choices.get(move.index());
        return Math.floorMod(31 * choice.address() + choice.text().hashCode(), TALLIES);
    }
}
