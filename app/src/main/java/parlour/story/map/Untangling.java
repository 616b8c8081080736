package parlour.story.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.story.chart.Arrow;
import parlour.story.chart.Box;
import parlour.story.chart.Chart;

/**
 * Decides which arrows point back up the page, and which are better left as a signpost in the box that they leave.
 * The time that a layout takes grows with the rows that its arrows cross, so this is also what bounds that time.
 */
final class Untangling {
    private static final int MOST_ARROWS = 400;
    private static final int MOST_ROWS_CROSSED = 900;

    private final Chart chart;

    /** By box, when a depth-first walk was done with it, counted from 1; 0 until the walk reaches it. */
    private final int[] finished;

    /** By box, the longest way down to it, which is about the row that a layout gives it. */
    private final int[] rows;

    private final List<Box> order = new ArrayList<>();
    private final Set<Arrow> signposted = new HashSet<>();

    Untangling(Chart chart) {
        this.chart = chart;
        finished = new int[chart.boxes().size()];
        rows = new int[finished.length];
        chart.boxes().forEach(this::visit);
        findRows();
        int drawn = 0;
        int crossed = 0;
        for (Arrow arrow : chart.arrows().stream()
                .sorted(Comparator.comparingInt(this::span))
                .toList()) {
            crossed += span(arrow);
            if (++drawn > MOST_ARROWS || crossed > MOST_ROWS_CROSSED) {
                signposted.add(arrow);
            }
        }
    }

    /** Whether an arrow goes back to somewhere that the story has already been. */
    boolean goesBack(Arrow arrow) {
        return finished[arrow.to()] > finished[arrow.from()];
    }

    /** How many rows the arrows that are drawn go down or up, in all. */
    int rowsCrossed() {
        return chart.arrows().stream()
                .filter(this::isDrawn)
                .mapToInt(this::span)
                .sum();
    }

    /** Whether an arrow is drawn, rather than left as a signpost. The shortest ones are drawn first. */
    boolean isDrawn(Arrow arrow) {
        return !signposted.contains(arrow);
    }

    /** Where the arrows that are not drawn lead from a box. */
    List<Box> signposts(Box box) {
        return chart.leaving(box).stream()
                .filter(signposted::contains)
                .map(arrow -> chart.box(arrow.to()))
                .distinct()
                .toList();
    }

    private void visit(Box box) {
        if (finished[box.id()] == 0) {
            finished[box.id()] = Integer.MAX_VALUE;
            chart.leaving(box).forEach(arrow -> visit(chart.box(arrow.to())));
            order.add(box);
            finished[box.id()] = order.size();
        }
    }

    private void findRows() {
        for (int at = order.size() - 1; at >= 0; at--) {
            for (Arrow arrow : chart.leaving(order.get(at))) {
                if (!goesBack(arrow) && arrow.from() != arrow.to()) {
                    rows[arrow.to()] = Math.max(rows[arrow.to()], rows[arrow.from()] + 1);
                }
            }
        }
    }

    private int span(Arrow arrow) {
        return Math.abs(rows[arrow.to()] - rows[arrow.from()]);
    }
}
