package parlour.story.files;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.MalformedJsonException;
import parlour.text.Message;

/**
 * A story's files as JSON: {@code {"version": 2, "files": [{"name", "text"}], "media": [{"name", "data"}]}}, with the
 * main file first and the data in Base64. Version 1 had no media. Other fields, which browsers add, are passed over.
 */
final class StoryFilesFormat {
    private static final int VERSION = 2;

    private StoryFilesFormat() {}

    static StoryFiles read(String json) {
        Json root;
        try {
            root = Json.parse(json);
        } catch (MalformedJsonException e) {
            throw damaged();
        }
        int version = root.get("version").intValue();
        if (version < 1 || version > VERSION) {
            throw new BadInputException(Message.of("files.foreign"));
        }
        Map<String, String> texts = new LinkedHashMap<>();
        for (Json file : root.get("files").items()) {
            add(texts, text(file, "name"), text(file, "text"));
        }
        Map<String, MediaFile> media = new LinkedHashMap<>();
        for (Json file : root.get("media").items()) {
            add(media, text(file, "name"), MediaFile.of(text(file, "name"), decoded(text(file, "data"))));
        }
        return new StoryFiles(texts, media, Map.of());
    }

    static Object describe(StoryFiles story) {
        return Json.object(
                "version", VERSION,
                "files",
                        story.texts().entrySet().stream()
                                .map(file -> Json.object("name", file.getKey(), "text", file.getValue()))
                                .toList(),
                "media",
                        story.media().entrySet().stream()
                                .map(file -> Json.object(
                                        "name",
                                        file.getKey(),
                                        "data",
                                        file.getValue().bytes()))
                                .toList());
    }

    private static <T> void add(Map<String, T> files, String name, T content) {
        if (files.put(name, content) != null) {
            throw StoryLimits.twice(name);
        }
    }

    private static String text(Json file, String field) {
        if (!file.get(field).isText()) {
            throw damaged();
        }
        return file.get(field).text();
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
