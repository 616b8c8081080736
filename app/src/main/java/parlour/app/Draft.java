package parlour.app;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.story.syntax.Sources;
import parlour.text.BadInputException;
import parlour.text.TooLargeException;

/**
 * A story as it stands in the workshop. It lives in its writer's browser, and comes to the server with each request.
 *
 * @param files the text of each file by its name, the main one first
 */
public record Draft(Map<String, String> files) {
    /** The most text that a draft may hold. Browsers promise to keep little more. */
    public static final int MOST_BYTES = 2 << 20;

    /** The size of a form that can carry the largest draft, quoted as JSON and then encoded. */
    public static final int FORM_BYTES = 4 * MOST_BYTES;

    /** The most files that a draft may have. */
    public static final int MOST_FILES = 100;

    private static final int VERSION = 1;
    private static final int LONGEST_NAME = 120;
    private static final Pattern FORBIDDEN = Pattern.compile("[\\p{Cc}<>:\"\\\\|?*]");
    private static final ObjectMapper JSON = new ObjectMapper();

    public Draft {
        files = Collections.unmodifiableMap(new LinkedHashMap<>(files));
        if (files.isEmpty()) {
            throw new BadInputException("A story needs at least one file.");
        }
        if (files.size() > MOST_FILES) {
            throw new TooLargeException("A story in the workshop can have at most " + MOST_FILES + " files.");
        }
        Set<String> names = new HashSet<>();
        long bytes = 0;
        for (Map.Entry<String, String> file : files.entrySet()) {
            requireFileName(file.getKey());
            if (!names.add(file.getKey().toLowerCase(Locale.ROOT))) {
                throw twice(file.getKey());
            }
            bytes += file.getValue().getBytes(StandardCharsets.UTF_8).length;
        }
        if (bytes > MOST_BYTES) {
            throw tooLarge();
        }
    }

    /** Reads what {@link #json} writes, which is also how a browser keeps a draft. */
    public static Draft parse(String json) {
        JsonNode root;
        try {
            root = JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new BadInputException("The story did not arrive whole. Reload the page and try again.", e);
        }
        if (root.path("version").asInt() != VERSION) {
            throw new BadInputException("That is not a story from this workshop. Reload the page and try again.");
        }
        Map<String, String> files = new LinkedHashMap<>();
        for (JsonNode file : root.path("files")) {
            String name = file.path("name").asText();
            if (files.put(name, file.path("text").asText()) != null) {
                throw twice(name);
            }
        }
        return new Draft(files);
    }

    /** The draft as versioned JSON. */
    public String json() {
        ObjectNode root = JSON.createObjectNode().put("version", VERSION);
        ArrayNode list = root.putArray("files");
        files.forEach((name, text) -> list.addObject().put("name", name).put("text", text));
        return root.toString();
    }

    /** The name of the file where the story begins. */
    String main() {
        return files.keySet().iterator().next();
    }

    /** The files for the compiler, which can include one another and nothing else. */
    public Sources sources() {
        return Sources.inMemory(main(), files);
    }

    static TooLargeException tooLarge() {
        return TooLargeException.over("This story, for the workshop,", MOST_BYTES);
    }

    static BadInputException twice(String name) {
        return new BadInputException("Two files are called \"" + name + "\". Give one of them another name.");
    }

    /** A name must be safe as a path on any system, since a draft can be downloaded or saved to the library. */
    private static void requireFileName(String name) {
        if (name.length() > LONGEST_NAME
                || FORBIDDEN.matcher(name).find()
                || Stream.of(name.split("/", -1))
                        .anyMatch(part -> part.isBlank() || part.startsWith(".") || part.endsWith("."))) {
            throw new BadInputException("\"" + name + "\" cannot be the name of a file. Try one like cave.ink.");
        }
    }
}
