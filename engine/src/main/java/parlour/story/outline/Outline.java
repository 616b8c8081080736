package parlour.story.outline;

import java.util.List;
import java.util.Optional;
import parlour.story.syntax.Script;
import parlour.story.syntax.SourceSpan;

/**
 * The shape of a story as it was written. A story with mistakes has one too, which lacks only the lines that could not
 * be read. That of ink JSON has only scenes, choices and tags.
 *
 * @param scenes the top of the story, then each knot followed by its stitches
 * @param topTags the tags before anything else, such as {@code title: The Cave}
 * @param variables each VAR
 * @param mentions every name in a divert or in logic
 */
public record Outline(
        List<SceneOutline> scenes,
        List<WrittenTag> topTags,
        List<WrittenVariable> variables,
        List<Mention> mentions,
        List<Script.Include> includes,
        List<Script.Comment> comments) {
    /** The outline of a file in which nothing could be read. */
    public static Outline blank(String file) {
        SourceSpan span = new SourceSpan(file, 0, 0, 0, 0);
        SceneOutline top = new SceneOutline("", "", false, span, span, List.of(), List.of(), List.of(), List.of());
        return new Outline(List.of(top), List.of(), List.of(), List.of(), List.of(), List.of());
    }

    /** The words of the top tags. */
    public List<String> coverTags() {
        return topTags.stream().map(WrittenTag::text).toList();
    }

    /** The first top tag with a name, in lower case, and a value. */
    public Optional<WrittenTag> topTag(String name) {
        return topTags.stream()
                .filter(tag -> tag.name().equals(name) && !tag.value().isEmpty())
                .findFirst();
    }

    /** Every tag, scene by scene. */
    public List<WrittenTag> tags() {
        return scenes.stream().flatMap(scene -> scene.tags().stream()).toList();
    }

    /** The tags that name a picture or a sound. */
    public List<WrittenTag> media() {
        return tags().stream().filter(WrittenTag::isMedia).toList();
    }

    /** The scene with a name, such as {@code cave} or {@code cave.lake}. */
    public Optional<SceneOutline> scene(String name) {
        return scenes.stream().filter(scene -> scene.name().equals(name)).findFirst();
    }

    /** The first line of prose that a player meets, following the diverts that come before it, or nothing. */
    public String firstWords() {
        Optional<SceneOutline> scene = Optional.of(scenes.get(0));
        for (int hops = 0; hops < 8 && scene.isPresent() && scene.get().prose().isEmpty(); hops++) {
            scene = scene.get().diverts().stream().findFirst().flatMap(divert -> scene(divert.name()));
        }
        return scene.stream()
                .flatMap(found -> found.prose().stream())
                .findFirst()
                .or(() -> scenes.stream().flatMap(any -> any.prose().stream()).findFirst())
                .orElse("");
    }
}
