package parlour.story.check;

import java.util.BitSet;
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

    private final CheckContext inquiry;
    private final Allowance allowance;
    private boolean mayGoOnForEver;

    Proof(CheckContext inquiry, Allowance allowance) {
        this.inquiry = inquiry;
        this.allowance = allowance;
    }

    Status run() {
        Lens plot = inquiry.slicer().lens(new BitSet());
        Status status = searchPlot(plot);
        return status == Status.FINISHED ? searchText(plot.conditions()) : status;
    }

    /** Whether the story looks as if it is meant to go on for ever. */
    boolean seemsEndless() {
        return mayGoOnForEver
                && !inquiry.findings().hasEndings()
                && IntStream.range(0, inquiry.program().size())
                        .noneMatch(address ->
                                inquiry.program().instruction(address).op() == Op.END);
    }

    private Status searchPlot(Lens plot) {
        Search search = new Search(inquiry, plot, allowance);
        Status status = search.run(Integer.MAX_VALUE);
        Traps snares = new Traps(search.graph(), inquiry);
        boolean circles = snares.findCircles();
        mayGoOnForEver = circles || status != Status.FINISHED;
        if (circles && !seemsEndless()) {
            snares.reportTraps();
        }
        return status;
    }

    /** As text turns up its conditions stop mattering, so at each doubling the search may start again, smaller. */
    private Status searchText(int plotConditions) {
        int reached = inquiry.text().reached();
        Lens lens = inquiry.slicer().lens(inquiry.text().unseen());
        Search search = new Search(inquiry, lens, allowance);
        for (long pause = FIRST_PAUSE; lens.conditions() != plotConditions; pause *= 2) {
            Status status = search.run((int) Math.min(pause, Integer.MAX_VALUE));
            if (status == Status.FINISHED) {
                break;
            }
            Lens smaller = inquiry.text().reached() == reached
                    ? lens
                    : inquiry.slicer().lens(inquiry.text().unseen());
            reached = inquiry.text().reached();
            if (smaller.conditions() < lens.conditions()) {
                lens = smaller;
                search = new Search(inquiry, lens, allowance);
            } else if (status != Status.PAUSED) {
                return status;
            }
        }
        return Status.FINISHED;
    }
}
