package parlour.story.files;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Message;

/**
 * A story as files: the one form in which the library, the workshop, rooms, classes and exports hold a story. Files are
 * named as {@link FileNames} says.
 *
 * @param texts the text of each ink file by its name, the main one first, exactly as it was given
 * @param media its pictures and sounds by name
 * @param unreadable files that an INCLUDE asks for but that could not or might not be read, each with the reason
 */
public record StoryFiles(Map<String, String> texts, Map<String, MediaFile> media, Map<String, Message> unreadable) {
    /** The most text that the compiler takes, in bytes, with includes. {@link StoryLimits} are tighter. */
    public static final int LIMIT = 8 << 20;

    public StoryFiles {
        texts = Collections.unmodifiableMap(new LinkedHashMap<>(texts));
        media = Collections.unmodifiableMap(new LinkedHashMap<>(media));
        unreadable = Collections.unmodifiableMap(new LinkedHashMap<>(unreadable));
        if (texts.isEmpty()) {
            throw new BadInputException(Message.of("files.none"));
        }
    }

    /** A story of one file. */
    public static StoryFiles of(String name, String text) {
        return of(Map.of(name, text));
    }

    /** A story of text files, of which the first is the main one. */
    public static StoryFiles of(Map<String, String> texts) {
        return new StoryFiles(texts, Map.of(), Map.of());
    }

    /** Reads the JSON of any release, as a browser sent it, and holds it to {@link StoryLimits}. */
    public static StoryFiles parse(String json) {
        return StoryLimits.require(parseStored(json));
    }

    /** As {@link #parse}, for what Parlour stored itself, which may be a library story past those limits. */
    public static StoryFiles parseStored(String json) {
        return StoryFilesFormat.read(json);
    }

    /** The story as versioned JSON, with its pictures and sound. */
    public String json() {
        return Json.write(described());
    }

    /** The same, for {@link Json#write} to put inside something else. */
    public Object described() {
        return StoryFilesFormat.describe(this);
    }

    /** The name of the file where the story begins. */
    public String main() {
        return texts.keySet().iterator().next();
    }

    /** The text of that file. */
    public String mainText() {
        return texts.values().iterator().next();
    }

    /** The size of all the text as UTF-8. */
    public long textBytes() {
        return texts.values().stream()
                .mapToLong(text -> text.getBytes(StandardCharsets.UTF_8).length)
                .sum();
    }

    /** The size of all the pictures and sound. */
    public long mediaBytes() {
        return media.values().stream().mapToLong(MediaFile::size).sum();
    }

    /** The story with a text file added, or replaced where it stands. */
    public StoryFiles withText(String name, String text) {
        Map<String, String> changed = new LinkedHashMap<>(texts);
        changed.put(name, text);
        return withTexts(changed);
    }

    /** The story with other text files, the main one first, and the same pictures and sound. */
    public StoryFiles withTexts(Map<String, String> others) {
        return new StoryFiles(others, media, unreadable);
    }

    /** The story with more pictures or sounds, which replace any of the same names. */
    public StoryFiles withMedia(Collection<MediaFile> more) {
        Map<String, MediaFile> changed = new LinkedHashMap<>(media);
        more.forEach(file -> changed.put(file.name(), file));
        return new StoryFiles(texts, changed, unreadable);
    }

    /** The story with only its text. */
    public StoryFiles withoutMedia() {
        return new StoryFiles(texts, Map.of(), unreadable);
    }

    /**
     * The picture or sound that a tag names, however its author spelt it: with backslashes or {@code %20}, in another
     * letter case, or in a folder that was lost on the way, if only one file has that name. A web address is never one.
     */
    public Optional<MediaFile> findMedia(String written) {
        String path = FileNames.normalise(written.strip());
        MediaFile exact = media.get(path);
        if (exact != null || isWebAddress(written)) {
            return Optional.ofNullable(exact);
        }
        String decoded = FileNames.fromAddress(written.strip());
        return Stream.<Predicate<String>>of(
                        decoded::equals,
                        path::equalsIgnoreCase,
                        decoded::equalsIgnoreCase,
                        name -> FileNames.base(name).equalsIgnoreCase(FileNames.base(decoded)))
                .map(fits -> media.values().stream()
                        .filter(file -> fits.test(file.name()))
                        .toList())
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0))
                .findFirst();
    }

    /** Whether a tag names something on the web, or holds the thing itself, rather than naming a file of the story. */
    public static boolean isWebAddress(String written) {
        String address = written.strip();
        return Stream.of("http:", "https:", "data:", "//")
                .anyMatch(start -> address.regionMatches(true, 0, start, 0, start.length()));
    }

    /** Whether a tag holds a picture or a sound itself, as a {@code data:} address. */
    public static boolean isEmbedded(String written) {
        return written.stripLeading().regionMatches(true, 0, "data:", 0, "data:".length());
    }

    /** Whether it holds a picture, which a page can show. An embedded sound is never played. */
    public static boolean isEmbeddedPicture(String written) {
        return written.regionMatches(true, 0, "data:image/", 0, "data:image/".length());
    }

    /** What to call a tag's picture or sound: its name as written or, if it is embedded, {@code data:image/png…}. */
    public static String mediaName(String written) {
        return isEmbedded(written) ? written.split("[;,]", 2)[0] + "…" : written;
    }

    /** The name of the file that an INCLUDE in the file {@code from} means, which may be an unreadable one. */
    public Optional<String> findInclude(String from, String written) {
        List<String> places = FileNames.placesOfInclude(from, written);
        return places.stream()
                .filter(name -> texts.containsKey(name) || unreadable.containsKey(name))
                .findFirst()
                // A story written on Windows or a Mac may spell a file's name in other letter case.
                .or(() -> places.stream()
                        .flatMap(name -> Stream.concat(texts.keySet().stream(), unreadable.keySet().stream())
                                .filter(name::equalsIgnoreCase))
                        .findFirst());
    }
}
