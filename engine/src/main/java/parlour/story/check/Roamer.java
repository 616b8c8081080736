package parlour.story.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.story.check.slice.Lens;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.Ply;
import parlour.story.run.Choice;
import parlour.story.run.Dice;
import parlour.story.run.Draw;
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
    private static final int CLIMB = 24;

    /** How often a move that came near to turning a condition is played again with other luck. */
    private static final int RETRIES = 12;

    /** A walk's trail is kept for as long as anything found along it is, so it must not grow without bound. */
    private static final int MOST_DRAWS_A_WALK = 10_000;

    private static final int LONGEST_TRAIL = 20_000;
    private static final int MOST_VALUES_A_VARIABLE = 256;
    private static final int LOADED_ONE_IN = 3;
    private static final int TALLIES = 65_521;

    /** How often a walk takes the least trodden choice. A climb does so less, as it must often repeat itself. */
    private static final int EXPLORES_AFRESH_ONE_IN = 2;

    private static final int CLIMBS_AFRESH_ONE_IN = 4;

    /** The ways to walk, which take equal shares of the moves. */
    private enum Gait {
        GAME,
        EXPLORE,
        CLIMB
    }

    private final CheckContext context;
    private final Lens lens;
    private final Leads leads = new Leads();
    private final Conditions conditions;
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
        this.conditions = new Conditions(context.program(), leads);
        this.mover = Mover.whole(context, conditions);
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
            Optional<Leads.Stride> lead = gait == Gait.CLIMB ? leads.pick() : Optional.empty();
            if (gait == Gait.GAME) {
                walk(gait, Checkpoint.start(context.program()), LONGEST_GAME, allowance);
            } else if (lead.isPresent()) {
                climb(lead.get(), allowance);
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

    /** A condition may be turned by going further, or by better luck in the same move. */
    private void climb(Leads.Stride lead, Allowance allowance) {
        for (int tries = 0; lead.wasLucky() && tries < RETRIES && allowance.hasTime(); tries++) {
            play(Gait.CLIMB, lead.from(), lead.move());
        }
        walk(Gait.CLIMB, lead.to(), CLIMB, allowance);
    }

    private void walk(Gait gait, Checkpoint start, int length, Allowance allowance) {
        Checkpoint here = start;
        int draws = 0;
        for (int left = length; here != null && left > 0 && draws < MOST_DRAWS_A_WALK && allowance.hasTime(); left--) {
            Mover.Result result = play(gait, here, pick(here, gait));
            draws += result.draws();
            here = result.next();
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private Mover.Result play(Gait gait, Checkpoint from, Ply move) {
        moves[gait.ordinal()]++;
        Mover.Result result = mover.move(from, move, gait == Gait.GAME ? dice : this::rollLoaded);
        Checkpoint next = result.next();
        if (next == null || next.trail().length() >= LONGEST_TRAIL) {
            conditions.arrive(null);
            return result;
        }
        boolean isNovel = conditions.arrive(new Leads.Stride(from, move, next, result.draws() > 0));
        context.census().note(next.state());
        if (hasNewValue(from.state(), next.state()) || isNovel) {
            context.landmarks().add(next);
        }
        return result;
    }

    /** Rare luck lies at the ends of a draw's range, or at a number that the story names. */
    private int rollLoaded(Draw draw) {
        int[] mentioned = context.mentioned();
        if (draw.kind() != Draw.Kind.RANDOM || random.nextInt(LOADED_ONE_IN) != 0) {
            return dice.roll(draw);
        }
        int named = mentioned.length == 0 ? draw.min() : mentioned[random.nextInt(mentioned.length)];
        return named > draw.min() && named < draw.max() ? named : random.nextBoolean() ? draw.min() : draw.max();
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

    /** In a game, any move. Otherwise often the least trodden, so that one seldom offered is not passed by. */
    private Ply pick(Checkpoint here, Gait gait) {
        List<Ply> options = here.moves(lens);
        Ply picked = options.get(random.nextInt(options.size()));
        if (here.arrival() != Arrival.CHOICES) {
            return picked;
        }
        List<Choice> choices = here.state().choices();
        if (gait != Gait.GAME
                && random.nextInt(gait == Gait.CLIMB ? CLIMBS_AFRESH_ONE_IN : EXPLORES_AFRESH_ONE_IN) == 0) {
            for (Ply move : options) {
                picked = taken[tally(choices, move)] < taken[tally(choices, picked)] ? move : picked;
            }
        } else if (gait != Gait.GAME) {
            picked = byLine(choices, options);
        }
        taken[tally(choices, picked)]++;
        return picked;
    }

    /** Any line that offers a choice, and then any of its choices, so that a long list does not crowd out the rest. */
    private Ply byLine(List<Choice> choices, List<Ply> options) {
        Map<Integer, List<Ply>> lines = new LinkedHashMap<>();
        for (Ply move : options) {
            lines.computeIfAbsent(choices.get(move.index()).address(), unused -> new ArrayList<>())
                    .add(move);
        }
        List<Ply> line = List.copyOf(lines.values()).get(random.nextInt(lines.size()));
        return line.get(random.nextInt(line.size()));
    }

    /** One line can offer many choices, such as one for each room, so their words tell them apart. A clash does no harm. */
    private static int tally(List<Choice> choices, Ply move) {
        Choice choice = choices.get(move.index());
        return Math.floorMod(31 * choice.address() + choice.text().hashCode(), TALLIES);
    }
}
