package parlour.story.link;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import parlour.story.bytecode.Container;

/**
 * The paths of a story's containers, by their numbers, in a form that outlives the containers. Each is spelt out only
 * when asked for: together they can be far longer than the story.
 */
final class PathTable {
    private final int[] parents;
    private final int[] indexes;
    private final String[] names;

    PathTable(List<Container> containers) {
        parents = new int[containers.size()];
        indexes = new int[containers.size()];
        names = new String[containers.size()];
        for (Container container : containers) {
            Container parent = container.parent();
            parents[container.number()] = parent == null ? -1 : parent.number();
            indexes[container.number()] = container.index();
            names[container.number()] = container.name();
        }
    }

    /** What {@link Place#path} gives for an element of a container or, for -1, the container. */
    String path(int container, int index) {
        Deque<String> steps = new ArrayDeque<>(index < 0 ? List.of() : List.of(Integer.toString(index)));
        for (int at = container; parents[at] >= 0; at = parents[at]) {
            steps.push(names[at].isEmpty() ? Integer.toString(indexes[at]) : names[at]);
        }
        return String.join(".", steps);
    }

    /** The paths of some containers. */
    List<String> paths(int[] containers) {
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                return path(containers[index], -1);
            }

            @Override
            public int size() {
                return containers.length;
            }
        };
    }
}
