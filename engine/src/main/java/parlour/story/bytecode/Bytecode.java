package parlour.story.bytecode;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A whole compiled story.
 *
 * @param containers the root, then every other container, each after its parent
 * @param lists the number of each item of each LIST, by their names
 */
public record Bytecode(List<Container> containers, Map<String, Map<String, Integer>> lists) {
    /** The name of the container beside the root that gives the global variables their first values. */
    public static final String GLOBALS = "global decl";

    /** The story beneath a root that is finished. */
    public static Bytecode of(Container root, Map<String, Map<String, Integer>> lists) {
        List<Container> all = new ArrayList<>(List.of(root));
        for (int next = 0; next < all.size(); next++) {
            Container container = all.get(next);
            container.number(next);
            for (int at = 0; at < container.size(); at++) {
                if (container.get(at) instanceof Container child) {
                    all.add(child);
                }
            }
            all.addAll(container.aside());
        }
        return new Bytecode(all, lists);
    }

    /** The container that holds all the others. */
    public Container root() {
        return containers.get(0);
    }
}
