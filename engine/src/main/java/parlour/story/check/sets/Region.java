package parlour.story.check.sets;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import parlour.story.check.graph.Diagrams;
import parlour.story.check.graph.IntList;

/** Some states: a set for each of some stations. */
final class Region {
    private final Diagrams sets;
    private final Map<Station, Integer> byStation = new LinkedHashMap<>();

    Region(Diagrams sets) {
        this.sets = sets;
    }

    int at(Station station) {
        return byStation.getOrDefault(station, Diagrams.NONE);
    }

    Set<Station> stations() {
        return byStation.keySet();
    }

    boolean isEmpty() {
        return byStation.isEmpty();
    }

    /** Adds some states, and says whether they are the first at their station. */
    boolean add(Station station, int set) {
        int known = at(station);
        if (set != Diagrams.NONE) {
            byStation.put(station, sets.union(known, set));
        }
        return known == Diagrams.NONE && set != Diagrams.NONE;
    }

    void addAll(Region other) {
        other.byStation.forEach(this::add);
    }

    /** Takes out all the states at a station. */
    int take(Station station) {
        Integer set = byStation.remove(station);
        return set == null ? Diagrams.NONE : set;
    }

    Region minus(Region other) {
        return map((station, set) -> sets.minus(set, other.at(station)));
    }

    Region common(Region other) {
        return map((station, set) -> sets.common(set, other.at(station)));
    }

    Region where(Predicate<Station> test) {
        return map((station, set) -> test.test(station) ? set : Diagrams.NONE);
    }

    Region map(BiFunction<Station, Integer, Integer> change) {
        Region changed = new Region(sets);
        byStation.forEach((station, set) -> changed.add(station, change.apply(station, set)));
        return changed;
    }

    /** One of its states alone. */
    Region sample() {
        Station first = stations().iterator().next();
        Region one = new Region(sets);
        one.add(first, sets.of(sets.sample(at(first))));
        return one;
    }

    /** Lists its sets among those to keep. */
    void keepIn(IntList roots) {
        byStation.values().forEach(roots::add);
    }
}
