package parlour.story.link;

import java.util.AbstractList;
import java.util.ArrayList;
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
    private final Map<Container, Integer> counters = new LinkedHashMap<>();
    private final Map<Container, Integer> shuffles = new HashMap<>();
    private final Set<Container> called = new HashSet<>();
    private final int timedCounters;

    Slots(Bytecode story) {
        boolean tiesMatter = false;
        List<Container> all = new ArrayList<>(List.of(story.root()));
        for (int next = 0; next < all.size(); next++) {
            for (Code code : all.get(next).content()) {
                if (code instanceof Container child) {
                    all.add(child);
                } else if (code instanceof Code.Assign assign && assign.global() && assign.declares()) {
                    globals.putIfAbsent(assign.variable(), globals.size());
                } else if (code instanceof Code.Divert divert && divert.style() == Code.Style.FUNCTION) {
                    called.add(divert.to().container());
                } else if (code instanceof Code.Operation operation) {
                    tiesMatter |= operation.symbol().equals("LIST_MIN")
                            || operation.symbol().equals("LIST_MAX");
                }
            }
            all.addAll(all.get(next).aside());
        }
        lists = new ListTable(story.lists(), tiesMatter);
        count(all, Container.TURNS);
        timedCounters = counters.size();
        count(all, Container.VISITS);
    }

    private void count(List<Container> all, int flag) {
        for (Container container : all) {
            if ((container.flags() & flag) != 0) {
                counters.putIfAbsent(container, counters.size());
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
        return counters.getOrDefault(container, -1);
    }

    /** The counter of the container at a place, or -1. */
    int counter(Place place) {
        if (place.index() < 0) {
            return counter(place.container());
        }
        List<Code> content = place.container().content();
        return place.index() < content.size() && content.get(place.index()) instanceof Container child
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
        Set<Container> inside = new HashSet<>();
        for (Container at = from; at != null; at = at.parent()) {
            inside.add(at);
        }
        List<Integer> entered = new ArrayList<>();
        boolean atStart = to.index() <= 0;
        for (Container at = to.container(); at != null; at = at.parent()) {
            boolean startOnly = (at.flags() & Container.START_ONLY) != 0;
            if (inside.contains(at) && !startOnly) {
                break;
            }
            if (counter(at) >= 0 && (atStart || !startOnly)) {
                entered.add(counter(at));
            }
            atStart &= at.index() == 0;
        }
        return entered;
    }

    Symbols symbols(List<Value> initialValues) {
        List<Container> counted = List.copyOf(counters.keySet());
        // Paths are made only when asked for: together they can be far longer than the story.
        List<String> names = new AbstractList<>() {
            @Override
            public String get(int counter) {
                return counted.get(counter).path();
            }

            @Override
            public int size() {
                return counted.size();
            }
        };
        return new Symbols(
                List.copyOf(globals.keySet()),
                initialValues,
                List.copyOf(temps.keySet()),
                names,
                timedCounters,
                shuffles.size(),
                lists);
    }
}
