package parlour.story.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.story.bytecode.Container;
import parlour.story.syntax.Diagnostics;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;
import parlour.story.syntax.Script;
import parlour.story.syntax.Trees;
import parlour.text.Interner;
import parlour.text.Message;
import parlour.text.Position;

/** Every name that a story declares. Gathering them reports those that are declared twice or are ink's own. */
final class Declarations {
    private static final Set<String> KEYWORDS =
            Set.of("true", "false", "not", "return", "else", "VAR", "CONST", "temp", "LIST", "function");

    /** An item of a LIST by its full name. */
    record Item(String fullName, int number) {}

    private record Declared(Message kind, Position at) {}

    final Scope top;
    final Map<String, Expr> constants = new LinkedHashMap<>();
    final Set<String> globals = new LinkedHashSet<>();
    final Map<String, Map<String, Integer>> lists = new LinkedHashMap<>();
    final Map<String, Script.External> externals = new LinkedHashMap<>();

    /** The items that each short or full name could mean. */
    final Map<String, List<Item>> items = new LinkedHashMap<>();

    private final IdentityHashMap<Node.WeavePoint, Container> labelled = new IdentityHashMap<>();

    /** Found with the labels, but declared after them all, since none may share a name with a place. */
    private final Map<Scope, List<Node.Assign>> temps = new HashMap<>();

    private final Map<String, Declared> storyWide = new HashMap<>();
    private final Interner<String> madeUp = new Interner<>();
    private final Diagnostics diagnostics;

    Declarations(Script script, Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
        this.top = new Scope(script.top(), null);
        Message knotKind = Message.of("compile.kind.knot");
        Message variableKind = Message.of("compile.kind.variable");
        for (Script.Flow knot : script.top().stitches()) {
            if (!knot.name().isEmpty()) {
                claim(knot.name(), knot.function() ? Message.of("compile.kind.function") : knotKind, knot.at());
            }
        }
        script.externals().forEach(external -> externals.put(external.name(), external));
        script.lists().forEach(this::list);
        for (Script.Variable variable : script.variables()) {
            claim(variable.name(), variableKind, variable.at());
            globals.add(variable.name());
        }
        script.constants().forEach(this::constant);
        places(top);
        locals(top);
    }

    /** The container of a choice's body or a gather. */
    Container containerOf(Node.WeavePoint point) {
        Container declared = point.label().isEmpty() ? null : labelled.remove(point);
        Container container = declared == null ? new Container("", point.at()) : declared;
        container.flag(Container.START_ONLY);
        return container;
    }

    /** The name of a container that the author did not name, such as {@code c-0}. */
    String numbered(String prefix, int number) {
        return madeUp.intern(prefix + number);
    }

    private void list(Script.ListDefinition list) {
        claim(list.name(), Message.of("compile.kind.list"), list.at());
        globals.add(list.name());
        Map<String, Integer> numbers = new LinkedHashMap<>();
        lists.put(list.name(), numbers);
        for (Script.Item item : list.items()) {
            if (numbers.put(item.name(), item.number()) != null) {
                diagnostics.error(list.at(), Message.of("compile.itemTwice", list.name(), item.name()));
                continue;
            } else if (!items.containsKey(item.name())) {
                claim(item.name(), Message.of("compile.kind.item", list.name()), list.at());
            }
            Item full = new Item(list.name() + "." + item.name(), item.number());
            items.computeIfAbsent(item.name(), name -> new ArrayList<>()).add(full);
            items.put(full.fullName, List.of(full));
        }
    }

    private void constant(Script.Variable constant) {
        Expr earlier = constants.putIfAbsent(constant.name(), constant.value());
        if (earlier == null) {
            // Ink lets a label or a parameter share a constant's name; the constant wins wherever a value is read.
            if (globals.contains(constant.name()) || isReserved(constant.name())) {
                isFree(constant.name(), constant.at());
            }
        } else if (!Literals.same(earlier, constant.value())) {
            diagnostics.error(constant.at(), Message.of("compile.constantTwice", constant.name()));
        }
    }

    private void places(Scope scope) {
        Trees.walk(scope.flow.body(), node -> {
            if (node instanceof Node.WeavePoint point && !point.label().isEmpty()) {
                label(scope, point);
            } else if (node instanceof Node.Assign assign && assign.declares()) {
                temps.computeIfAbsent(scope, unused -> new ArrayList<>()).add(assign);
            }
        });
        for (Script.Flow flow : scope.flow.stitches()) {
            Scope inner = new Scope(flow, scope);
            Scope earlier = scope.inner.putIfAbsent(flow.name(), inner);
            if (scope.outer != null && isFree(flow.name(), flow.at()) && earlier != null) {
                taken(flow.name(), flow.at(), new Declared(Message.of("compile.kind.stitch"), earlier.flow.at()));
            }
            places(inner);
            if (scope.outer != null) {
                inner.labels.forEach(scope.innerLabels::putIfAbsent);
            }
        }
    }

    private void label(Scope scope, Node.WeavePoint point) {
        Container container = new Container("", point.at());
        container.label(point.label());
        Container earlier = scope.labels.putIfAbsent(point.label(), container);
        if (isFree(point.label(), point.at()) && earlier != null) {
            taken(
                    point.label(),
                    point.at(),
                    new Declared(
                            Message.of("compile.kind.label"),
                            earlier.position(-1).orElseThrow()));
        }
        labelled.put(point, container);
    }

    private void locals(Scope scope) {
        scope.flow.parameters().forEach(parameter -> local(scope, parameter.name(), scope.flow.at()));
        for (Node.Assign temp : temps.getOrDefault(scope, List.of())) {
            local(scope, temp.variable(), temp.at());
        }
        scope.inner.values().forEach(this::locals);
    }

    private void local(Scope scope, String name, Position at) {
        Position earlier = scope.locals.putIfAbsent(name, at);
        if (earlier != null) {
            diagnostics.error(at, Message.of("compile.tempTwice", name, earlier.toString()));
        } else if (isFree(name, at)) {
            scope.find(name)
                    .ifPresent(destination -> taken(
                            name,
                            at,
                            new Declared(
                                    Message.of("compile.kind.place"),
                                    destination.container().position(-1).orElseThrow())));
        }
    }

    private void claim(String name, Message kind, Position at) {
        if (isFree(name, at)) {
            storyWide.put(name, new Declared(kind, at));
        }
    }

    private boolean isFree(String name, Position at) {
        Declared earlier = storyWide.get(name);
        if (isReserved(name)) {
            diagnostics.error(at, Message.of("compile.reserved", name));
        } else if (earlier != null) {
            taken(name, at, earlier);
        }
        return earlier == null && !isReserved(name);
    }

    private static boolean isReserved(String name) {
        return KEYWORDS.contains(name) || BuiltIn.named(name).isPresent();
    }

    private void taken(String name, Position at, Declared earlier) {
        diagnostics.error(at, Message.of("compile.taken", name, earlier.kind, earlier.at.toString()));
    }
}
