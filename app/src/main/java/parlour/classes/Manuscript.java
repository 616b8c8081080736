package parlour.classes;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Message;
import parlour.text.Sha256;

/**
 * What one revision of a work holds, in the form that the workshop keeps: its text files, and its pictures and sounds
 * by their hashes. Whatever else the workshop puts in it, such as removed files, is kept as it came.
 */
public final class Manuscript {
    /** The most that one may take as JSON, with its removed files. */
    public static final int MOST_BYTES = 3 * StoryLimits.TEXT_BYTES;

    private static final int VERSION = 2;
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{64}");

    /** A picture or sound that a manuscript names. */
    public record NamedMedium(String name, String hash, long size) {}

    private final Map<String, String> texts = new LinkedHashMap<>();
    private final List<NamedMedium> media;
    private final Set<String> hashes = new TreeSet<>();
    private final String json;

    private Manuscript(Json content, String json) {
        if (content.get("version").intValue() != VERSION) {
            throw new BadInputException(Message.of("classes.notAStory"));
        }
        for (Json file : content.get("files").items()) {
            if (!file.get("text").isText()) {
                throw new BadInputException(Message.of("classes.notAStory"));
            }
            if (texts.put(file.get("name").text(), file.get("text").text()) != null) {
                throw StoryLimits.twice(file.get("name").text());
            }
        }
        media = content.get("media").items().stream()
                .map(file -> new NamedMedium(
                        file.get("name").text(),
                        file.get("hash").text(),
                        file.get("size").longValue()))
                .toList();
        Stream.of("media", "removed")
                .flatMap(list -> content.get(list).items().stream())
                .map(file -> file.get("hash").text())
                .filter(HASH.asMatchPredicate())
                .forEach(hashes::add);
        this.json = json;
    }

    /** What a browser or a file gave, if it is within {@link StoryLimits}. */
    public static Manuscript checked(Json content) {
        Manuscript manuscript = new Manuscript(content, content.toString());
        StoryLimits.require(StoryFiles.of(manuscript.texts)
                .withMedia(manuscript.media.stream()
                        .map(file -> new MediaFile(file.name(), Math.max(0, file.size()), () -> new byte[0]))
                        .toList()));
        return manuscript;
    }

    /** What Parlour stored itself. */
    public static Manuscript parse(String json) {
        return new Manuscript(Json.parse(json), json);
    }

    /** The manuscript of some files. Their pictures and sounds must be stored beside it. */
    public static Manuscript of(StoryFiles files) {
        return checked(Json.parse(Json.write(Json.object(
                "version", VERSION,
                "files",
                        files.texts().entrySet().stream()
                                .map(file -> Json.object("name", file.getKey(), "text", file.getValue()))
                                .toList(),
                "media",
                        files.media().values().stream()
                                .map(file -> Json.object(
                                        "name", file.name(),
                                        "hash", Sha256.hex(file.bytes()),
                                        "type", file.type(),
                                        "size", file.size()))
                                .toList(),
                "removed", List.of()))));
    }

    /** The text of each file by its name, the main one first. */
    public Map<String, String> texts() {
        return Collections.unmodifiableMap(texts);
    }

    /** Its pictures and sounds. */
    public List<NamedMedium> media() {
        return media;
    }

    /** The hashes of its pictures and sounds, and of those that were removed and can be put back. */
    public Set<String> hashes() {
        return Collections.unmodifiableSet(hashes);
    }

    /** Whether two have the same text, pictures and sounds under the same names. */
    public boolean hasTheFilesOf(Manuscript other) {
        return texts.equals(other.texts) && Set.copyOf(media).equals(Set.copyOf(other.media));
    }

    /** As it is stored. */
    public String json() {
        return json;
    }

    /** Its files, with those of its pictures and sounds that are {@code stored}, each fetched only when wanted. */
    public StoryFiles files(Set<String> stored, Function<String, byte[]> fetch) {
        return StoryFiles.of(texts)
                .withMedia(media.stream()
                        .filter(file -> stored.contains(file.hash()))
                        .map(file -> new MediaFile(file.name(), file.size(), () -> fetch.apply(file.hash())))
                        .toList());
    }
}
