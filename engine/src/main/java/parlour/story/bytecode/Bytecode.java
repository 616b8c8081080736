package parlour.story.bytecode;

import java.util.Map;

/**
 * A whole compiled story.
 *
 * @param lists the number of each item of each LIST, by their names
 */
public record Bytecode(Container root, Map<String, Map<String, Integer>> lists) {
    /** The name of the container beside the root that gives the global variables their first values. */
    public static final String GLOBALS = "global decl";
}
