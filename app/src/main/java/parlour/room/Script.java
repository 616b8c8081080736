package parlour.room;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The room's own copy of a story or a template, which no later edit in the library can change.
 *
 * @param id is never used for another script, so whatever is made from one can be cached by it
 * @param files the text of each file by name, the main one first
 */
public record Script(String id, Kind kind, String title, Map<String, String> files) {
    /** The kinds of game that a room plays. */
    public enum Kind {
        FILL,
        STORY
    }

    public Script {
        files = Collections.unmodifiableMap(new LinkedHashMap<>(files));
    }

    /** The name of the main file. */
    public String main() {
        return files.keySet().iterator().next();
    }

    /** The text of the main file. */
    public String text() {
        return files.values().iterator().next();
    }

    /** The size of all the files. */
    public int bytes() {
        return files.values().stream()
                .mapToInt(text -> text.getBytes(StandardCharsets.UTF_8).length)
                .sum();
    }
}
