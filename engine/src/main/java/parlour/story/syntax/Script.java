package parlour.story.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import parlour.text.Position;

/**
 * A whole story as it was written, with its includes in place.
 *
 * @param top the flow before the first knot, whose stitches are the knots
 */
public record Script(
        Flow top,
        List<Variable> variables,
        List<Variable> constants,
        List<ListDefinition> lists,
        List<External> externals,
        List<Include> includes,
        List<Comment> comments) {
    /** A story with nothing in it yet. */
    static Script starting(Flow top) {
        return new Script(
                top,
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());
    }

    /** The names of its VARs. */
    Set<String> variableNames() {
        Set<String> names = new HashSet<>();
        variables.forEach(variable -> names.add(variable.name()));
        return names;
    }

    /** Every name that a divert might start with. */
    Set<String> places() {
        Set<String> places = variableNames();
        places.addAll(List.of("END", "DONE"));
        addPlaces(top, places);
        return places;
    }

    private static void addPlaces(Flow flow, Set<String> places) {
        places.add(flow.name());
        flow.parameters().stream().filter(Parameter::target).forEach(parameter -> places.add(parameter.name()));
        Trees.walk(flow.body(), node -> {
            if (node instanceof Node.WeavePoint point) {
                places.add(point.label());
            }
        });
        flow.stitches().forEach(stitch -> addPlaces(stitch, places));
    }

    /**
     * An INCLUDE.
     *
     * @param file the file that it was found to mean, or empty
     * @param span of the name as it is written
     */
    public record Include(String written, String file, SourceSpan span) {}

    /** A comment: its words, and its span with the slashes. */
    public record Comment(String text, SourceSpan span) {}

    /** A knot, stitch or function, or the top of the story. */
    public record Flow(
            Position at,
            String name,
            boolean function,
            List<Parameter> parameters,
            List<Node> body,
            List<Flow> stitches) {}

    /** A parameter, which may be marked {@code ref}, or {@code ->} for a divert target. */
    public record Parameter(String name, boolean byReference, boolean target) {}

    /** A VAR or a CONST. */
    public record Variable(Position at, String name, Expr value) {}

    /** A LIST. */
    public record ListDefinition(Position at, String name, List<Item> items) {}

    /** An item of a LIST; one in brackets is in the list when play begins. */
    public record Item(String name, int number, boolean selected) {}

    /** A function that a game is meant to supply. */
    public record External(Position at, String name, int parameters) {}
}
