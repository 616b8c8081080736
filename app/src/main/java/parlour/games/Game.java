package parlour.games;

import java.util.List;
import java.util.Map;

/**
 * One entry of a catalogue.
 *
 * @param details what the file's other columns say about it, by column, without the empty ones
 */
public record Game(String name, List<String> tags, Map<String, String> details) {
    /** A game of which only the name and the tags are known. */
    public Game(String name, List<String> tags) {
        this(name, tags, Map.of());
    }
}
