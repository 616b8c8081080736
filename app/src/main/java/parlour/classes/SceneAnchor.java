package parlour.classes;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.text.Json;
import parlour.text.Printable;

/**
 * Enough of a scene to know it again after it has been renamed, so that nothing need be written into the pupil's ink.
 *
 * @param scene its name in ink, or empty for the whole work
 * @param title its name as the writer sees it
 * @param words how it begins
 * @param names those of all the story's scenes, in order, when it was last seen
 * @param lost whether it was missing when last looked for
 */
public record SceneAnchor(String scene, String title, String words, List<String> names, boolean lost) {
    /** For a comment on the whole work. */
    public static final SceneAnchor WHOLE = new SceneAnchor("", "", "", List.of(), false);

    private static final int VERSION = 1;
    private static final int LONGEST_WORDS = 400;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    // A name outweighs a rewrite, but not a new scene that has taken both the old one's words and its place.
    private static final double SAME_NAME = 0.7;
    private static final double SAME_PLACE = 0.4;
    private static final double ENOUGH = 0.4;

    /** A scene as it stands. */
    public record SceneSketch(String name, String title, String text) {}

    /** An anchor on the scene of that name, or on the whole work if there is none. */
    public static SceneAnchor on(String name, List<SceneSketch> scenes) {
        List<String> names = scenes.stream().map(SceneSketch::name).toList();
        return scenes.stream()
                .filter(scene -> !name.isEmpty() && scene.name().equals(name))
                .findFirst()
                .map(scene -> new SceneAnchor(
                        name, scene.title(), Printable.shortened(scene.text(), LONGEST_WORDS), names, false))
                .orElse(WHOLE);
    }

    /** Reads what {@link #json} wrote. */
    public static SceneAnchor parse(String json) {
        Json read = json.isEmpty() ? Json.MISSING : Json.parse(json);
        return new SceneAnchor(
                read.get("scene").text(),
                read.get("title").text(),
                read.get("words").text(),
                read.get("names").items().stream().map(Json::text).toList(),
                read.get("lost").isTrue());
    }

    /** As it is stored. */
    public String json() {
        return isWhole()
                ? ""
                : Json.write(Json.object(
                        "version", VERSION, "scene", scene, "title", title, "words", words, "names", names, "lost",
                        lost));
    }

    /** Whether it is on no scene in particular. */
    public boolean isWhole() {
        return scene.isEmpty();
    }

    /** The name of the scene to show it at, or empty to show it with the whole work. */
    public String place() {
        return lost ? "" : scene;
    }

    /** The anchor in another revision: on the scene that kept the name, or on a new name that has its words or place. */
    public SceneAnchor in(List<SceneSketch> scenes) {
        if (isWhole()) {
            return this;
        }
        Set<String> others = new HashSet<>(names);
        others.remove(scene);
        others.add("");
        return IntStream.range(0, scenes.size())
                .filter(place -> !others.contains(scenes.get(place).name()) && likeness(scenes, place) >= ENOUGH)
                .boxed()
                .max((one, other) -> Double.compare(likeness(scenes, one), likeness(scenes, other)))
                .map(place -> on(scenes.get(place).name(), scenes))
                .orElseGet(() -> new SceneAnchor(scene, title, words, names, true));
    }

    private double likeness(List<SceneSketch> scenes, int place) {
        SceneSketch candidate = scenes.get(place);
        Set<String> before = wordsOf(words);
        Set<String> after = wordsOf(Printable.shortened(candidate.text(), LONGEST_WORDS));
        long shared = before.stream().filter(after::contains).count();
        boolean samePlace = !lost && scenes.size() == names.size() && names.indexOf(scene) == place;
        return (double) shared / Math.max(1, before.size() + after.size() - shared)
                + (candidate.name().equals(scene) ? SAME_NAME : 0)
                + (samePlace ? SAME_PLACE : 0);
    }

    private static Set<String> wordsOf(String text) {
        return BETWEEN_WORDS
                .splitAsStream(text.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
    }
}
