package parlour.story.check.sets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.Diagrams;
import parlour.story.check.graph.IntList;

/** Carries sets of states through one turn, with play or against it. */
final class Waves {
    /** A station that one wave comes back to so often may be on a circle. */
    private static final int SUSPICIOUS = 16;

    private final Diagrams sets;
    private final Stations stations;
    private final Rulebook rules;
    private final Stops stops;
    private final List<Region> kept = new ArrayList<>();

    Waves(Diagrams sets, Stations stations, Rulebook rules, Stops stops) {
        this.sets = sets;
        this.stations = stations;
        this.rules = rules;
        this.stops = stops;
    }

    /** Makes a region outlast the waves. Any other that is not given to a wave may be spoilt by it. */
    Region keep(Region region) {
        kept.add(region);
        return region;
    }

    /** Lets a region go. */
    void release(Region region) {
        kept.remove(kept.lastIndexOf(region));
    }

    /**
     * The stops that play next comes to from some others.
     *
     * @param passed if it is given, gathers every state on the way
     */
    Region forwards(Region from, @Nullable Region passed) {
        return forwards(from, passed, IntUnaryOperator.identity());
    }

    /** Those stops and more, by taking the parts of a state to be independent at every station on the way. */
    Region roughlyForwards(Region from) {
        return forwards(from, null, set -> sets.mixed(set, Cells.GROUP_BITS));
    }

    private Region forwards(Region from, @Nullable Region passed, IntUnaryOperator widened) {
        Region arrived = new Region(sets);
        Region waiting = from.where(station -> station.halt == null);
        Queue<Station> queue = new PriorityQueue<>(Station::byProgress);
        queue.addAll(waiting.stations());
        Map<Station, Integer> returns = new HashMap<>();
        int suspicious = SUSPICIOUS;
        while (!queue.isEmpty()) {
            tidy(from, arrived, waiting, passed == null ? from : passed);
            Station station = queue.remove();
            int set = widened.applyAsInt(waiting.take(station));
            if (returns.merge(station, 1, Integer::sum) > suspicious) {
                suspicious *= 2;
                stops.review(stations.all());
            }
            rules.cover(station, set);
            if (passed != null) {
                passed.add(station, set);
            }
            for (Transition transition : station.out) {
                int image = sets.image(set, transition.changes());
                if (transition.to.isStop()) {
                    arrived.add(transition.to, image);
                } else if (waiting.add(transition.to, image)) {
                    queue.add(transition.to);
                }
            }
        }
        return arrived;
    }

    /** The states of a region, at stops and between them, from which play can come to some stops within one turn. */
    Region backwards(Region goals, Region within) {
        Region found = new Region(sets);
        Region waiting = new Region(sets);
        Queue<Station> queue = new PriorityQueue<>((one, other) -> Station.byProgress(other, one));
        BiConsumer<Station, Integer> stepBack = (station, set) -> {
            for (Transition transition : station.in) {
                int earlier = within.at(transition.from) == Diagrams.NONE
                        ? Diagrams.NONE
                        : sets.leadingTo(set, within.at(transition.from), transition.changes());
                if (transition.from.isStop()) {
                    found.add(transition.from, earlier);
                } else if (waiting.add(transition.from, earlier)) {
                    queue.add(transition.from);
                }
            }
        };
        goals.stations().forEach(station -> stepBack.accept(station, goals.at(station)));
        while (!queue.isEmpty()) {
            tidy(goals, within, found, waiting);
            Station station = queue.remove();
            int set = waiting.take(station);
            found.add(station, set);
            stepBack.accept(station, set);
        }
        return found;
    }

    private void tidy(Region... inUse) {
        if (sets.isCrowded()) {
            IntList roots = new IntList();
            Stream.concat(kept.stream(), Stream.of(inUse)).forEach(region -> region.keepIn(roots));
            sets.keepOnly(roots);
        }
    }
}
