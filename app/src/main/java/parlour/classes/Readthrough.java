package parlour.classes;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.classes.SceneAnchor.SceneSketch;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.markup.Prose;
import parlour.story.outline.Outline;
import parlour.story.outline.SceneOutline;
import parlour.story.outline.WrittenChoice;
import parlour.story.outline.WrittenTag;

/** A story as writing to be read and counted, rather than played. It need not compile. */
public record Readthrough(Outline outline) {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}][^\\s\\p{Z}]*+");

    /** Reads a story's ink. */
    public static Readthrough of(StoryFiles files) {
        return new Readthrough(Ink.outline(files));
    }

    /** How many words some text has. */
    public static int countWords(String text) {
        return (int) WORD.matcher(text).results().count();
    }

    /** Its title, or empty text. */
    public String title() {
        return outline.topTag("title").map(WrittenTag::value).orElse("");
    }

    /** The tag of the language that it says it is in, or empty text. */
    public String language() {
        return outline.topTag("language").map(WrittenTag::value).orElse("");
    }

    /** The first words that a player meets. */
    public String opening() {
        return Prose.of(outline.firstWords()).plain();
    }

    /** Its scenes as they are written. The top of the story is one only if it says something. */
    public List<SceneOutline> scenes() {
        return outline.scenes().stream()
                .filter(scene -> !scene.function())
                .filter(scene -> !scene.name().isEmpty() || !wordsOf(scene).isBlank())
                .toList();
    }

    /** All that it says, choices too, without the ink around it. */
    public String prose() {
        return outline.scenes().stream().map(Readthrough::wordsOf).collect(Collectors.joining("\n"));
    }

    /** What comments can be anchored to. */
    public List<SceneSketch> landmarks() {
        return outline.scenes().stream()
                .map(scene -> new SceneSketch(scene.name(), scene.title(), wordsOf(scene)))
                .toList();
    }

    /** The scene that a divert in {@code from} leads to, if there is one. */
    public Optional<SceneOutline> find(String target, SceneOutline from) {
        return target.isEmpty()
                ? Optional.empty()
                : outline.scene(from.name().replaceFirst("\\..*", "") + "." + target)
                        .or(() -> outline.scene(target));
    }

    private static String wordsOf(SceneOutline scene) {
        return Stream.concat(scene.prose().stream(), scene.choices().stream().map(WrittenChoice::text))
                .map(line -> Prose.of(line).plain())
                .collect(Collectors.joining("\n"));
    }
}
