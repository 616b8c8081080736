package parlour.story.check;

import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import parlour.story.check.Search.Status;
import parlour.story.check.slice.Lens;
import parlour.story.program.Op;

/**
 * The exhaustive part of a check. It first searches the plot, blind to conditions that only choose words, which finds
 * every ending and problem. If some text is then unseen, it searches again, heeding just the conditions round that.
 */
final class Proof {
    private static final int FIRST_PAUSE = 512;

    private final CheckContext context;
    private final Allowance allowance;
    private final Set<Remark> doubts = new LinkedHashSet<>();
    private boolean mayGoOnForEver;

    Proof(CheckContext context, Allowance allowance) {
        this.context = context;
        this.allowance = allowance;
    }

    Status run() {
        Lens plot = context.slicer().lens(new BitSet());
        Status status = searchPlot(plot);
        return status == Status.FINISHED ? searchText(plot.conditions()) : status;
    }

    List<Remark> doubts() {
        return List.copyOf(doubts);
    }

    /** Whether the story looks as if it is meant to go on for ever. */
    boolean seemsEndless() {
        return mayGoOnForEver
                && !context.findings().hasEndings()
                && IntStream.range(0, context.program().size())
                        .noneMatch(address ->
                                context.program().instruction(address).op() == Op.END);
    }

    private Status searchPlot(Lens plot) {
        context.census().lookThrough(plot);
        Search search = new Search(context, plot, allowance);
        Status status = search.run(Integer.MAX_VALUE);
        doubts.addAll(search.doubts());
        Traps traps = new Traps(search.graph(), context);
        boolean circles = traps.findCircles();
        mayGoOnForEver = circles || status != Status.FINISHED;
        if (circles && !seemsEndless()) {
            traps.reportTraps();
        }
        return status;
    }

    /** As text turns up its conditions stop mattering, so at each doubling the search may start again, smaller. */
    private Status searchText(int plotConditions) {
        int reached = context.text().reached();
        Lens lens = context.slicer().lens(context.text().unseen());
        Search search = new Search(context, lens, allowance);
        for (long pause = FIRST_PAUSE; lens.conditions() != plotConditions; pause *= 2) {
            Status status = search.run((int) Math.min(pause, Integer.MAX_VALUE));
            if (status == Status.FINISHED) {
                doubts.addAll(
                        context.slicer().lens(context.text().unseen()).conditions() == plotConditions
                                ? List.of()
                                : search.doubts());
                break;
            }
            Lens smaller = context.text().reached() == reached
                    ? lens
                    : context.slicer().lens(context.text().unseen());
            reached = context.text().reached();
            if (smaller.conditions() < lens.conditions()) {
                lens = smaller;
                search = new Search(context, lens, allowance);
            } else if (status != Status.PAUSED) {
                return status;
            }
        }
        return Status.FINISHED;
    }
}
