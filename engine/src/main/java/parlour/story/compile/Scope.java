package parlour.story.compile;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.story.bytecode.Container;
import parlour.story.syntax.Script;
import parlour.text.Position;

/** The top of the story, or a knot, stitch or function, with the names that are declared in it. */
final class Scope {
    /** Somewhere that can be diverted to or counted; a label has no scope of its own. */
    record Destination(Container container, @Nullable Scope scope) {
        boolean isFunction() {
            return scope != null && scope.flow.function();
        }

        List<Script.Parameter> parameters() {
            return scope == null ? List.of() : scope.flow.parameters();
        }
    }

    final Script.Flow flow;
    final @Nullable Scope outer;
    final Container container;
    final Map<String, Scope> inner = new LinkedHashMap<>();
    final Map<String, Container> labels = new LinkedHashMap<>();

    /** Where each parameter and temporary variable was declared. */
    final Map<String, Position> locals = new LinkedHashMap<>();

    /** For a knot, the labels of its stitches, which it can name without the stitch. */
    final Map<String, Container> innerLabels = new LinkedHashMap<>();

    Scope(Script.Flow flow, @Nullable Scope outer) {
        this.flow = flow;
        this.outer = outer;
        this.container = new Container(flow.name(), flow.at());
        container.label(flow.name());
        if (flow.function()) {
            container.markAsFunction();
        }
    }

    Destination destination() {
        return new Destination(container, this);
    }

    /** The place that a dotted name means here. Its first part is looked for from here outwards. */
    Optional<Destination> find(String path) {
        String[] steps = path.split("\\.", -1);
        Destination destination = null;
        for (Scope scope = this; scope != null && destination == null; scope = scope.outer) {
            destination = scope.flow.name().equals(steps[0]) ? scope.destination() : scope.child(steps[0]);
        }
        for (int step = 1; step < steps.length && destination != null; step++) {
            destination = destination.scope == null ? null : destination.scope.child(steps[step]);
        }
        return Optional.ofNullable(destination);
    }

    private @Nullable Destination child(String name) {
        if (!labels.containsKey(name) && inner.containsKey(name)) {
            return inner.get(name).destination();
        }
        Container label = labels.getOrDefault(name, innerLabels.get(name));
        return label == null ? null : new Destination(label, null);
    }

    /** Every name of a place that could be written here, for suggestions. */
    Collection<String> placeNames() {
        Set<String> names = new LinkedHashSet<>();
        for (Scope scope = this; scope != null; scope = scope.outer) {
            scope.addNames("", names);
        }
        return names;
    }

    private void addNames(String prefix, Set<String> names) {
        labels.keySet().forEach(label -> names.add(prefix + label));
        inner.forEach((name, scope) -> {
            names.add(prefix + name);
            scope.addNames(prefix + name + ".", names);
        });
    }
}
