package parlour.story.bytecode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Writes and follows the paths by which ink's JSON refers to places. */
final class Paths {
    private static final Pattern INDEX = Pattern.compile("[0-9]{1,9}");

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
        String[] steps = rest.isEmpty() ? new String[0] : rest.split("\\.", -1);
        for (int i = 0; i < steps.length && at != null; i++) {
            if (steps[i].equals("^")) {
                at = at.parent();
            } else if (INDEX.matcher(steps[i]).matches()) {
                int index = Integer.parseInt(steps[i]);
                List<Code> content = at.content();
                if (i == steps.length - 1 && index <= content.size()) {
                    return Optional.of(new Place(at, index));
                }
                at = index < content.size() && content.get(index) instanceof Container child ? child : null;
            } else {
                at = at.child(steps[i]).orElse(null);
            }
        }
        return Optional.ofNullable(at).map(Place::of);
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
