package parlour.story.compile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.story.bytecode.Bytecode;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.syntax.Diagnostics;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;
import parlour.story.syntax.Script;
import parlour.text.Message;
import parlour.text.Position;

/** Compiles a whole script. */
public final class Compiler {
    private final Script script;
    private final Diagnostics diagnostics;
    private final Declarations names;

    private Compiler(Script script, Diagnostics diagnostics) {
        this.script = script;
        this.diagnostics = diagnostics;
        this.names = new Declarations(script, diagnostics);
    }

    /**
     * The compiled story, which is of no use if any error was found. This uses the script up: each scene is emptied
     * once it is compiled, so that a large story is not held twice.
     */
    public static Bytecode compile(Script script, Diagnostics diagnostics) {
        return new Compiler(script, diagnostics).story();
    }

    private Bytecode story() {
        Script.Flow top = script.top();
        Position end = top.body().isEmpty()
                ? top.at()
                : top.body().get(top.body().size() - 1).at();
        // The top of a story may simply stop: a last gather catches its loose ends.
        List<Node> body = new ArrayList<>(top.body());
        body.add(new Node.Gather(end, 1, ""));
        body.add(new Node.Divert(end, Node.Divert.Kind.JUMP, "DONE", List.of()));
        Emitter root = new Emitter(names.top.container, top.at());
        Weave.compile(
                new ContentCompiler(names, names.top, diagnostics),
                body,
                root.open("").into());
        top.body().clear();
        body.clear();
        root.into().add(Command.DONE, end);
        names.top.inner.values().forEach(knot -> flow(knot, names.top));
        globals(root);
        return Bytecode.of(root.into(), names.lists);
    }

    private void flow(Scope scope, Scope outer) {
        Script.Flow flow = scope.flow;
        outer.container.addAside(scope.container);
        Emitter out = new Emitter(scope.container, flow.at());
        for (int index = flow.parameters().size() - 1; index >= 0; index--) {
            out.add(new Code.Assign(flow.parameters().get(index).name(), false, true));
        }
        Optional<Scope> firstStitch = scope.inner.isEmpty()
                ? Optional.empty()
                : Optional.of(scope.inner.values().iterator().next());
        if (!flow.body().isEmpty()) {
            Weave.compile(
                    new ContentCompiler(names, scope, diagnostics),
                    flow.body(),
                    out.open("").into());
            flow.body().clear();
        } else if (firstStitch.isPresent()
                && firstStitch.get().flow.parameters().isEmpty()) {
            out.jump(Place.of(firstStitch.get().container));
        } else if (firstStitch.isEmpty() && !flow.name().isEmpty()) {
            diagnostics.warning(flow.at(), Message.of("compile.emptyKnot", flow.name()));
        }
        if (flow.function() && firstStitch.isPresent()) {
            diagnostics.error(
                    firstStitch.get().flow.at(),
                    Message.of("compile.functionStitch", firstStitch.get().flow.name()));
        }
        scope.inner.values().forEach(stitch -> flow(stitch, scope));
    }

    private void globals(Emitter root) {
        ExpressionCompiler expressions = new ContentCompiler(names, names.top, diagnostics).expressions;
        for (Script.Variable constant : script.constants()) {
            if (Literals.isPlain(constant.value())) {
                expressions.compile(constant.value(), new Emitter(new Container("", null), constant.at()));
            } else {
                diagnostics.error(constant.at(), Message.of("compile.constantValue"));
            }
        }
        if (names.globals.isEmpty()) {
            return;
        }
        Emitter out = root.openAside(Bytecode.GLOBALS);
        out.evaluating(() -> {
            script.lists().forEach(list -> list(list, out));
            script.variables()
                    .forEach(variable -> variable(variable, expressions, new Emitter(out.into(), variable.at())));
        });
        out.add(Command.END);
    }

    private static void list(Script.ListDefinition list, Emitter out) {
        Map<String, Integer> selected = new LinkedHashMap<>();
        list.items().stream()
                .filter(Script.Item::selected)
                .forEach(item -> selected.put(list.name() + "." + item.name(), item.number()));
        out.add(
                new Code.Items(selected, selected.isEmpty() ? List.of(list.name()) : List.of()),
                new Code.Assign(list.name(), true, true));
    }

    private void variable(Script.Variable variable, ExpressionCompiler expressions, Emitter out) {
        Expr value = variable.value();
        List<String> named = value instanceof Expr.Items list
                ? list.names()
                : value instanceof Expr.Name name ? List.of(name.name()) : List.of();
        boolean fixed = Literals.isPlain(value) || value instanceof Expr.Items || value instanceof Expr.Name;
        if (!fixed
                || (named.size() == 1
                        && !names.constants.containsKey(named.get(0))
                        && !names.items.containsKey(named.get(0)))) {
            Optional<Message> advice = value instanceof Expr.Name name && !expressions.isVariable(name.name())
                    ? diagnostics.didYouMean(
                            name.name(),
                            () -> Stream.of(List.of("true", "false"), names.constants.keySet(), names.items.keySet())
                                    .flatMap(Collection::stream)
                                    .toList())
                    : Optional.of(Message.of("compile.advice.setLater", variable.name()));
            diagnostics.error(
                    out.at(),
                    Message.of("compile.firstValue"),
                    advice.or(() -> Optional.of(Message.of("compile.advice.quotes", named.get(0)))));
        } else {
            expressions.compile(value, out);
        }
        out.add(new Code.Assign(variable.name(), true, true));
    }
}
