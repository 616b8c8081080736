package parlour.story.edit;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.story.outline.Outline;
import parlour.story.outline.SceneOutline;
import parlour.text.Position;

/** The names that can follow an arrow. */
public final class Completions {
    private static final Pattern AFTER_ARROW = Pattern.compile("(?<!\\\\)(->|<-)[ \\t]*+[\\p{L}\\p{M}\\p{N}_.]*+$");

    private Completions() {}

    /**
     * The scenes that could be named at a place, the stitches of its own knot first; none unless it follows an arrow.
     *
     * @param typed the line up to the cursor
     */
    public static List<String> at(Outline outline, Position position, String typed) {
        if (!AFTER_ARROW.matcher(typed).find()) {
            return List.of();
        }
        String knot = outline.scenes().stream()
                .filter(scene -> scene.span().file().equals(position.file())
                        && scene.span().line() <= position.line())
                .map(scene -> scene.name().replaceFirst("\\..*", "") + ".")
                .reduce("", (earlier, later) -> later);
        List<String> names = outline.scenes().stream()
                .filter(scene -> !scene.function() && !scene.name().isEmpty())
                .map(SceneOutline::name)
                .toList();
        return Stream.of(
                        names.stream()
                                .filter(name -> !knot.isEmpty() && name.startsWith(knot))
                                .map(name -> name.substring(knot.length())),
                        names.stream().filter(name -> knot.isEmpty() || !name.startsWith(knot)),
                        Stream.of("END", "DONE"))
                .flatMap(some -> some)
                .distinct()
                .toList();
    }
}
