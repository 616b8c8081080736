package parlour.story.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.story.bytecode.Bytecode;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.program.ListTable;
import parlour.story.program.Symbols;
import parlour.story.program.Value;

/** Gives a number to each variable, counter and shuffle of a story. */
final class Slots {
    final ListTable lists;
    private final Map<String, Integer> globals = new LinkedHashMap<>();
    private final Map<String, Integer> temps = new LinkedHashMap<>();
    private final Map<Container, Integer> shuffles = new HashMap<>();
    private final Set<Container> called = new HashSet<>();

    /** The counter of each container, by its number, or -1. */
    private final int[] counters;

    private int counted;
    private final int timedCounters;

    /** For each container, the number of the last one that {@link #entered} found to lie inside it. */
    private final int[] lastInside;

    Slots(Bytecode story) {
        boolean tiesMatter = false;
        List<Container> all = story.containers();
        for (Container container : all) {
            for (int at = 0; at < container.size(); at++) {
                Code code = container.get(at);
                if (code instanceof Code.Assign assign && assign.global() && assign.declares()) {
                    globals.putIfAbsent(assign.variable(), globals.size());
                } else if (code instanceof Code.Divert divert && divert.style() == Code.Style.FUNCTION) {
                    called.add(divert.to().container());
                } else if (code instanceof Code.Operation operation) {
                    tiesMatter |= operation.symbol().equals("LIST_MIN")
                            || operation.symbol().equals("LIST_MAX");
                }
            }
        }
        lists = new ListTable(story.lists(), tiesMatter);
        counters = new int[all.size()];
        Arrays.fill(counters, -1);
        lastInside = counters.clone();
        count(all, Container.TURNS);
        timedCounters = counted;
        count(all, Container.VISITS);
    }

    private void count(List<Container> all, int flag) {
        for (Container container : all) {
            if ((container.flags() & flag) != 0 && counter(container) < 0) {
                counters[container.number()] = counted++;
            }
        }
    }

    /** The slot of a global variable, or -1. */
    int global(String name) {
        return globals.getOrDefault(name, -1);
    }

    int globals() {
        return globals.size();
    }

    int temp(String name) {
        return temps.computeIfAbsent(name, unused -> temps.size());
    }

    /** The counter of a container, or -1. */
    int counter(Container container) {
        return counters[container.number()];
    }

    /** The counter of the container at a place, or -1. */
    int counter(Place place) {
        if (place.index() < 0) {
            return counter(place.container());
        }
        Container holder = place.container();
        return place.index() < holder.size() && holder.get(place.index()) instanceof Container child
                ? counter(child)
                : -1;
    }

    int shuffle(Container sequence) {
        return shuffles.computeIfAbsent(sequence, unused -> shuffles.size());
    }

    boolean isFunction(Container knot) {
        return knot.isFunction() || called.contains(knot);
    }

    /**
     * The counters that count when play goes from an element of one container to a place. Ink counts each container
     * that it enters; a choice, gather or sequence counts only when entered at its start, but then even from within.
     */
    List<Integer> entered(Container from, Place to) {
        for (Container at = from; at != null; at = at.parent()) {
            lastInside[at.number()] = from.number();
        }
        List<Integer> entered = new ArrayList<>();
        boolean atStart = to.index() <= 0;
        for (Container at = to.container(); at != null; at = at.parent()) {
            boolean startOnly = (at.flags() & Container.START_ONLY) != 0;
            if (lastInside[at.number()] == from.number() && !startOnly) {
                break;
            }
            if (counter(at) >= 0 && (atStart || !startOnly)) {
                entered.add(counter(at));
            }
            atStart &= at.index() == 0;
        }
        return entered;
    }

    Symbols symbols(List<Value> initialValues, PathTable paths) {
        int[] containers = new int[counted];
        for (int container = 0; container < counters.length; container++) {
            if (counters[container] >= 0) {
                containers[counters[container]] = container;
            }
        }
        return new Symbols(
                List.copyOf(globals.keySet()),
                initialValues,
                List.copyOf(temps.keySet()),
                paths.paths(containers),
                timedCounters,
                shuffles.size(),
                lists);
    }
}
