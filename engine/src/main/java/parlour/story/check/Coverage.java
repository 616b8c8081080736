package parlour.story.check;

import java.util.Set;

/**
 * How much of a story's text the search was shown.
 *
 * @param lines how many lines of the story have text
 * @param reached how many of those showed some of it
 * @param unreachableScenes the scenes that have text and can show none of it; empty unless the search was complete
 */
public record Coverage(int lines, int reached, Set<String> unreachableScenes) {
    public Coverage {
        unreachableScenes = Set.copyOf(unreachableScenes);
    }

    /** The share reached, rounded down so that 100 means every line. */
    public int percent() {
        return lines == 0 ? 100 : (int) (100L * reached / lines);
    }
}
