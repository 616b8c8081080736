package parlour.offline;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.files.Publication;
import parlour.story.files.StoryFiles;
import parlour.story.markup.Picture;
import parlour.story.markup.Prose;
import parlour.story.outline.Outline;
import parlour.story.outline.SceneOutline;
import parlour.story.outline.WrittenTag;
import parlour.story.play.Story;
import parlour.story.view.MediaAddresses;
import parlour.text.Json;
import parlour.text.Message;
import parlour.text.Printable;
import parlour.text.Sha256;

/** A story as an offline page carries it: compiled, so that it starts at once and its comments stay at home. */
public final class OfflineStory {
    private static final int SCENES_IN_KEY = 4;

    private final Publication publication;
    private final Compilation compilation;
    private final StoryFiles files;
    private final Story story;
    private final String name;
    private final String byline;

    private OfflineStory(Publication publication) {
        this.publication = publication;
        this.files = publication.files();
        this.compilation = Ink.compile(files);
        this.story = Story.of(compilation.orThrow());
        this.name = publication.name();
        this.byline = publication.byline().isEmpty() ? story.cover().author() : publication.byline();
    }

    /** Compiles a story; a {@code BadInputException} that lists its mistakes if it has any. */
    public static OfflineStory of(Publication publication) {
        return new OfflineStory(publication);
    }

    /** What the page calls it. */
    public String title() {
        return Printable.of(story.cover().titleOr(name));
    }

    /** What a note calls it among others. */
    String toldApart() {
        return publication.toldApart(title());
    }

    /** What {@code stories/shelf.js} takes, for {@link OfflinePage#data}. */
    public Map<String, @Nullable Object> data() {
        Map<String, Object> media = new LinkedHashMap<>();
        files.media()
                .forEach((path, file) ->
                        media.put(path, Json.object("type", file.type(), "data", new Json.Streamed(file::open))));
        Map<String, @Nullable Object> data = Json.object("name", name, "key", key(), "title", title());
        data.put("author", byline);
        data.put("language", story.cover().language());
        data.put("cover", compilation.outline().coverTags());
        data.put("minutes", story.minutes());
        data.put("files", List.of(Json.object("name", name + ".json", "text", compilation.json())));
        data.put("carried", media);
        data.put("webPictures", showsWebPictures());
        return data;
    }

    /** Whether it gives a picture by web address, which its page must be allowed to fetch. */
    public boolean showsWebPictures() {
        return pictures().anyMatch(MediaAddresses::isOnTheWeb);
    }

    /** What its author should know: each picture or sound that does not travel with it. */
    public List<Message> notes() {
        Set<Message> notes = new LinkedHashSet<>();
        pictures().forEach(path -> {
            if (MediaAddresses.isOnTheWeb(path)) {
                notes.add(Message.of("export.web-picture", path));
            } else if (isMissing(path) && !StoryFiles.isEmbeddedPicture(path)) {
                notes.add(Message.of("export.missing", StoryFiles.mediaName(path)));
            }
        });
        named(true)
                .filter(this::isMissing)
                .forEach(path -> notes.add(
                        MediaAddresses.isOnTheWeb(path)
                                ? Message.of("export.web-sound", path)
                                : Message.of("export.missing", StoryFiles.mediaName(path))));
        return List.copyOf(notes);
    }

    long mediaBytes() {
        return files.mediaBytes();
    }

    /** A name that is worked out during play cannot be judged here. */
    private boolean isMissing(String path) {
        return !path.contains("{") && files.findMedia(path).isEmpty();
    }

    private Stream<String> pictures() {
        Stream<String> inLines = compilation.outline().scenes().stream()
                .flatMap(scene -> scene.prose().stream())
                .filter(line -> line.contains("<"))
                .flatMap(line -> Prose.of(line).pictures().stream())
                .map(Picture::path);
        return Stream.concat(named(false), inLines);
    }

    private Stream<String> named(boolean sounds) {
        return compilation.outline().media().stream()
                .filter(tag -> tag.name().startsWith("audio") == sounds)
                .map(WrittenTag::values)
                .flatMap(List::stream)
                .filter(path -> !path.isEmpty() && !path.equalsIgnoreCase("none"));
    }

    /**
     * What its saved game is kept under. Every file on a device may share one store, so this tells two stories called
     * "My Story" apart, yet stays the same when a story is mended and exported again.
     */
    private String key() {
        Outline outline = compilation.outline();
        String scenes = outline.scenes().stream()
                .limit(SCENES_IN_KEY)
                .map(SceneOutline::name)
                .collect(Collectors.joining(" "));
        return Sha256.hex(String.join("\n", name, title(), byline, scenes)).substring(0, 16);
    }
}
