package parlour.story.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.story.markup.Link;
import parlour.story.markup.Picture;

/**
 * What the tags on a line ask for.
 *
 * @param pictures shown above the line
 * @param links offered below it
 * @param sounds played once, when it is first told
 * @param loop the sound to repeat from here on, if that changes; an empty name stops it
 * @param background the picture to put behind the story, likewise
 * @param clears whether everything before the line leaves the screen
 */
public record Cues(
        List<Picture> pictures,
        List<Link> links,
        List<String> sounds,
        Optional<String> loop,
        Optional<String> background,
        List<LineClass> classes,
        boolean clears) {
    static final Cues NONE =
            new Cues(List.of(), List.of(), List.of(), Optional.empty(), Optional.empty(), List.of(), false);

    static Cues of(List<String> tags) {
        if (tags.isEmpty()) {
            return NONE;
        }
        List<Link> links = new ArrayList<>();
        StoryTag.LINK.all(tags).forEach(address -> Link.to(address, false).ifPresent(links::add));
        StoryTag.LINKOPEN.all(tags).forEach(address -> Link.to(address, true).ifPresent(links::add));
        return new Cues(
                pictures(StoryTag.IMAGE, tags),
                List.copyOf(links),
                StoryTag.AUDIO.all(tags).stream()
                        .map(Cues::file)
                        .filter(path -> !path.isEmpty())
                        .toList(),
                last(StoryTag.AUDIOLOOP, tags),
                last(StoryTag.BACKGROUND, tags),
                LineClass.in(String.join(" ", StoryTag.CLASS.all(tags))),
                StoryTag.CLEAR.isIn(tags));
    }

    /** The pictures that tags of a kind name. An {@code alt} tag describes the one just before it. */
    static List<Picture> pictures(StoryTag kind, List<String> tags) {
        List<Picture> pictures = new ArrayList<>();
        for (int at = 0; at < tags.size(); at++) {
            String next = at + 1 < tags.size() ? tags.get(at + 1) : "";
            kind.valueIn(tags.get(at))
                    .filter(path -> !path.isEmpty())
                    .ifPresent(path -> pictures.add(
                            new Picture(path, StoryTag.ALT.valueIn(next).orElse(""))));
        }
        return List.copyOf(pictures);
    }

    private static Optional<String> last(StoryTag kind, List<String> tags) {
        return kind.all(tags).stream().reduce((earlier, later) -> later).map(Cues::file);
    }

    private static String file(String value) {
        return List.of("none", "stop", "off").stream().anyMatch(value::equalsIgnoreCase) ? "" : value;
    }
}
