package parlour.story.bytecode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Writes and follows the paths by which ink's JSON refers to places. */
final class Paths {
    private static final int LONGEST_INDEX = 9;

    private Paths() {}

    /** The shorter of the absolute and the relative path to a place, for an element of a container. */
    static String from(Container holder, Place place) {
        List<Container> up = lineage(holder);
        List<Container> down = lineage(place.container());
        int shared = 0;
        int sharedLength = 0;
        while (shared < Math.min(up.size(), down.size()) && up.get(shared).equals(down.get(shared))) {
            sharedLength += up.get(shared++).step().length() + 1;
        }
        String climb = ".^".repeat(up.size() - shared + 1);
        if (sharedLength <= climb.length()) {
            return place.path();
        }
        StringBuilder path = new StringBuilder(climb);
        down.subList(shared, down.size()).forEach(step -> path.append('.').append(step.step()));
        return place.index() < 0 ? path.toString() : path + "." + place.index();
    }

    /** The place that a path leads to from an element of a container. */
    static Optional<Place> follow(Container root, Container holder, String path) {
        boolean relative = path.startsWith(".^");
        String rest = relative ? path.substring(Math.min(3, path.length())) : path;
        Container at = relative ? holder : root;
        for (int start = 0, end; !rest.isEmpty() && start <= rest.length() && at != null; start = end + 1) {
            end = rest.indexOf('.', start);
            end = end < 0 ? rest.length() : end;
            String step = rest.substring(start, end);
            if (step.equals("^")) {
                at = at.parent();
            } else if (!step.isEmpty() && step.length() <= LONGEST_INDEX && hasOnlyDigits(step, 0)) {
                int index = Integer.parseInt(step);
                if (end == rest.length() && index <= at.size()) {
                    return Optional.of(new Place(at, index));
                }
                at = index < at.size() && at.get(index) instanceof Container child ? child : null;
            } else {
                at = at.child(step).orElse(null);
            }
        }
        return at == null ? Optional.empty() : Optional.of(Place.of(at));
    }

    /** Whether a step is one that compilers make up, such as {@code c-0}, {@code s} or {@code $r1}, and not an author's. */
    static boolean isMadeUp(String step) {
        if (step.startsWith("c-") || step.startsWith("g-")) {
            return step.length() > 2 && hasOnlyDigits(step, 2);
        } else if (step.startsWith("b") || step.startsWith("s")) {
            return hasOnlyDigits(step, 1);
        }
        return step.isEmpty() || step.startsWith("$");
    }

    private static boolean hasOnlyDigits(String step, int from) {
        for (int at = from; at < step.length(); at++) {
            if (step.charAt(at) < '0' || step.charAt(at) > '9') {
                return false;
            }
        }
        return true;
    }

    /** The containers from just beneath the root down to this one. */
    private static List<Container> lineage(Container container) {
        List<Container> lineage = new ArrayList<>();
        for (Container at = container; at != null && at.parent() != null; at = at.parent()) {
            lineage.add(at);
        }
        Collections.reverse(lineage);
        return lineage;
    }
}
