package parlour.story.check;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.story.check.Search.Status;
import parlour.story.check.slice.Lens;
import parlour.story.check.slice.SlicedLens;

/**
 * The exhaustive part of a check. It first searches the plot, blind to conditions that only choose words, which finds
 * every ending and problem. If it passed conditions round text that is still unseen, it searches again, heeding those.
 * Each search goes state by state until that looks long, then by sets, and then state by state again if that fails.
 */
final class Proof {
    private static final int FIRST_PAUSE = 512;
    private static final int STATES_BEFORE_SETS = 16_384;
    private static final int STATES_BETWEEN_LOOKS = 64;
    private static final int SCOUTING_MOVES = 20_000;
    private static final int MOST_OUTINGS = 4;

    /** Each is a share of the time that is left when its stage begins. */
    private static final double STATES_SHARE = 0.08;

    private static final double SCOUTING_SHARE = 0.1;

    private final CheckContext context;
    private final Allowance allowance;
    private final Set<Remark> doubts = new LinkedHashSet<>();
    private boolean mayGoOnForEver = true;
    private boolean knowsPlot;
    private Lens lens;
    private int reachedAtLens;

    Proof(CheckContext context, Allowance allowance) {
        this.context = context;
        this.allowance = allowance;
        this.lens = context.slicer().lens(new BitSet());
    }

    Status run() {
        int plotConditions = lens.conditions();
        Status status = searchPlot();
        if (status != Status.FINISHED) {
            return status;
        } else if (doubts.isEmpty()) {
            knowsPlot = true;
            context.text().seekOnly(lens.overlooked(context.played()));
        }
        if (!context.text().seeksAny()) {
            return status;
        }
        lens = context.slicer().lens(context.text().sought());
        reachedAtLens = context.text().reached();
        return searchText(plotConditions);
    }

    /** The places where not everything that might happen was tried. */
    List<Remark> doubts() {
        return List.copyOf(doubts);
    }

    /** Whether every ending and problem has been found, even if some text is still in doubt. */
    boolean knowsPlot() {
        return knowsPlot;
    }

    /** Whether the story looks as if it is meant to go on for ever. */
    boolean seemsEndless() {
        return mayGoOnForEver && !context.findings().hasEndings() && !context.hasEnd();
    }

    private Status searchPlot() {
        context.census().lookThrough(lens);
        Search search = new Search(context, lens, allowance);
        Allowance atFirst = allowance.next(STATES_SHARE);
        Status status = search.run(STATES_BETWEEN_LOOKS);
        while (status == Status.PAUSED
                && (search.isNarrow() || (search.size() < STATES_BEFORE_SETS && atFirst.hasTime()))) {
            status = search.run(search.size() + STATES_BETWEEN_LOOKS);
        }
        Status bySets = status;
        if (status != Status.FINISHED
                && status != Status.OUT_OF_TIME
                && search.doubts().isEmpty()
                && lens instanceof SlicedLens sliced) {
            scout();
            bySets = setProof(sliced, search).searchPlot(seemsEndless());
            if (bySets == Status.FINISHED) {
                return bySets;
            }
        }
        status = status == Status.PAUSED ? search.run(Integer.MAX_VALUE) : status;
        doubts.addAll(search.doubts());
        Traps traps = new Traps(search.graph(), context.findings());
        boolean circles = traps.findCircles();
        mayGoOnForEver = circles || status != Status.FINISHED;
        if (circles && !seemsEndless()) {
            traps.reportTraps();
        }
        return hopefulOf(status, bySets);
    }

    /** As text turns up its conditions stop mattering, so at each doubling the search may start again, smaller. */
    private Status searchText(int plotConditions) {
        Allowance atFirst = allowance.next(STATES_SHARE);
        Status bySets = null;
        Search search = null;
        for (long pause = FIRST_PAUSE; !isSettled(plotConditions); pause *= 2) {
            if (search == null) {
                context.census().lookThrough(lens);
                search = new Search(context, lens, allowance);
            }
            Status status = search.run((int) Math.min(pause, Integer.MAX_VALUE));
            if (status == Status.FINISHED) {
                shrinkLens();
                doubts.addAll(isSettled(plotConditions) ? List.of() : search.doubts());
                break;
            }
            boolean looksLong = status == Status.OUT_OF_MEMORY
                    || (status == Status.PAUSED
                            && !search.isNarrow()
                            && (pause >= STATES_BEFORE_SETS || !atFirst.hasTime()));
            Lens before = lens;
            if (!shrinkLens() && looksLong && bySets == null) {
                bySets = searchTextBySets(plotConditions, search);
            }
            if (bySets == Status.FINISHED) {
                break;
            } else if (lens.conditions() < before.conditions()) {
                search = null;
            } else if (status != Status.PAUSED) {
                doubts.addAll(search.doubts());
                return hopefulOf(status, bySets);
            }
        }
        return Status.FINISHED;
    }

    private Status searchTextBySets(int plotConditions, Search paused) {
        scout();
        shrinkLens();
        Status status = Status.PAUSED;
        while (status == Status.PAUSED) {
            if (isSettled(plotConditions)) {
                return Status.FINISHED;
            }
            status = lens instanceof SlicedLens sliced
                    ? setProof(sliced, paused).searchText(this::shrinkLens)
                    : Status.OUT_OF_MEMORY;
        }
        return status;
    }

    /** Roams for samples of states, and goes on while that shows new text, since a proof may never finish. */
    private void scout() {
        int before;
        int outings = 0;
        do {
            before = context.text().reached();
            context.scout(SCOUTING_MOVES, allowance.next(SCOUTING_SHARE));
        } while (context.text().reached() > before && ++outings < MOST_OUTINGS);
    }

    /** Whether the search of the plot would have shown any of the text that is still unseen, if anything could. */
    private boolean isSettled(int plotConditions) {
        return lens.conditions() == plotConditions || !context.text().seeksAny();
    }

    private boolean shrinkLens() {
        if (context.text().reached() == reachedAtLens) {
            return false;
        }
        reachedAtLens = context.text().reached();
        Lens other = context.slicer().lens(context.text().sought());
        boolean isSmaller = other.conditions() < lens.conditions();
        lens = isSmaller ? other : lens;
        return isSmaller;
    }

    private SetProof setProof(SlicedLens sliced, Search paused) {
        return new SetProof(context, sliced, allowance, context.room() - paused.bytes());
    }

    /** More time can help if either way of searching was short of only that. */
    private static Status hopefulOf(Status byStates, @Nullable Status bySets) {
        return byStates == Status.OUT_OF_MEMORY && bySets == Status.OUT_OF_TIME ? bySets : byStates;
    }
}
