package parlour.story.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import parlour.text.BadInputException;
import parlour.text.Message;

/**
 * A story's files as JSON: {@code {"version": 2, "files": [{"name", "text"}], "media": [{"name", "data"}]}}, with the
 * main file first and the data in Base64. Version 1 had no media. Other fields, which browsers add, are passed over.
 */
final class StoryFilesFormat {
    private static final int VERSION = 2;
    private static final ObjectMapper JSON = new ObjectMapper();

    private StoryFilesFormat() {}

    static StoryFiles read(String json) {
        JsonNode root;
        try {
            root = JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw damaged();
        }
        int version = root.path("version").asInt();
        if (version < 1 || version > VERSION) {
            throw new BadInputException(Message.of("files.foreign"));
        }
        Map<String, String> texts = new LinkedHashMap<>();
        for (JsonNode file : root.path("files")) {
            add(texts, text(file, "name"), text(file, "text"));
        }
        Map<String, MediaFile> media = new LinkedHashMap<>();
        for (JsonNode file : root.path("media")) {
            add(media, text(file, "name"), MediaFile.of(text(file, "name"), decoded(text(file, "data"))));
        }
        return new StoryFiles(texts, media, Map.of());
    }

    static String write(StoryFiles story) {
        ObjectNode root = JSON.createObjectNode().put("version", VERSION);
        ArrayNode texts = root.putArray("files");
        story.texts()
                .forEach((name, text) -> texts.addObject().put("name", name).put("text", text));
        ArrayNode media = root.putArray("media");
        story.media()
                .forEach((name, file) -> media.addObject()
                        .put("name", name)
                        .put("data", Base64.getEncoder().encodeToString(file.bytes())));
        return root.toString();
    }

    private static <T> void add(Map<String, T> files, String name, T content) {
        if (files.put(name, content) != null) {
            throw StoryLimits.twice(name);
        }
    }

    private static String text(JsonNode file, String field) {
        if (!file.path(field).isTextual()) {
            throw damaged();
        }
        return file.path(field).asText();
    }

    private static byte[] decoded(String data) {
        try {
            return Base64.getDecoder().decode(data);
        } catch (IllegalArgumentException e) {
            throw damaged();
        }
    }

    private static BadInputException damaged() {
        return new BadInputException(Message.of("files.damaged"));
    }
}
