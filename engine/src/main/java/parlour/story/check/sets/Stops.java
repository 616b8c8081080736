package parlour.story.check.sets;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import parlour.story.check.graph.Effort;
import parlour.story.check.graph.Graph;
import parlour.story.check.slice.SlicedLens;
import parlour.story.run.Strand;

/**
 * Where a turn may be cut into stretches. Each stretch starts with a fresh budget, so a cut inside a loop would hide a
 * turn that goes past its limits. Wherever stations turn out to form a circle, the search begins again without them.
 */
final class Stops {
    /** Thrown when the stations so far cannot be used. */
    static final class Revised extends RuntimeException {
        private static final long serialVersionUID = 1;

        Revised() {
            super(null, null, false, false);
        }
    }

    private final SlicedLens lens;
    /** A loop through a menu's fallback passes only where nothing has been offered, so the rest of the menu keeps its cuts. */
    private final BitSet barredBeforeOffers = new BitSet();

    private final BitSet barred = new BitSet();

    Stops(SlicedLens lens) {
        this.lens = lens;
    }

    /** Whether a stretch may stop before an address. */
    boolean allows(int address, boolean hasOffers) {
        return lens.mayStopAt(address) && !(hasOffers ? barred : barredBeforeOffers).get(address);
    }

    /** Makes sure that no turn, pieced together from stretches, could go round or past its limits. */
    void review(List<Station> stations) {
        Graph.Edges edges = new Graph.Edges();
        stations.forEach(station -> station.out.stream()
                .filter(transition -> !transition.to.isStop())
                .forEach(transition -> edges.add(station.id, transition.to.id)));
        Graph graph = edges.among(stations.size());
        List<int[]> circles = graph.circles(edges.reversedAmong(stations.size()), new BitSet());
        if (!circles.isEmpty()) {
            circles.stream().flatMapToInt(Arrays::stream).forEach(id -> bar(stations.get(id).standing));
            throw new Revised();
        }
        double[] costs = new double[stations.size()];
        for (int id : graph.postorder()) {
            for (Transition transition : stations.get(id).out) {
                costs[id] =
                        Math.max(costs[id], transition.cost + (transition.to.isStop() ? 0 : costs[transition.to.id]));
            }
            // What only picks words was played for one sample, and may cost more in other states.
            if (costs[id] > 0.5) {
                throw new Effort.GivenUp("a turn is near its limits");
            }
        }
    }

    private void bar(Station.Standing standing) {
        List<Strand> threads = standing.state().threads();
        (standing.gathered().isEmpty() ? barredBeforeOffers : barred)
                .set(threads.get(threads.size() - 1).address());
    }
}
