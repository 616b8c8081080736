package parlour.story.compile;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.syntax.Diagnostics;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;
import parlour.text.Message;
import parlour.text.Position;

/** Compiles expressions, and finds out what their names mean. */
final class ExpressionCompiler {
    private final Declarations names;
    private final Scope scope;
    private final Diagnostics diagnostics;
    private final ContentCompiler content;
    final CallCompiler calls;

    ExpressionCompiler(Declarations names, Scope scope, Diagnostics diagnostics, ContentCompiler content) {
        this.names = names;
        this.scope = scope;
        this.diagnostics = diagnostics;
        this.content = content;
        this.calls = new CallCompiler(names, scope, diagnostics, this);
    }

    void compile(Expr value, Emitter out) {
        if (value instanceof Expr.Whole whole) {
            out.add(new Code.Whole(whole.number()));
        } else if (value instanceof Expr.Decimal decimal) {
            out.add(new Code.Decimal(decimal.number()));
        } else if (value instanceof Expr.Truth truth) {
            out.add(new Code.Truth(truth.truth()));
        } else if (value instanceof Expr.Quoted quoted) {
            string(quoted.content(), out);
        } else if (value instanceof Expr.Name name) {
            name(name.name(), out);
        } else if (value instanceof Expr.Items list) {
            list(list.names(), out);
        } else if (value instanceof Expr.Target target) {
            target(target.name(), Container.VISITS | Container.TURNS, out);
        } else if (value instanceof Expr.Call call) {
            calls.call(call, out);
        } else if (value instanceof Expr.Unary unary) {
            compile(unary.operand(), out);
            out.add(new Code.Operation(unary.operator()));
        } else if (value instanceof Expr.Chain chain) {
            compile(chain.first(), out);
            for (Expr.Link link : chain.rest()) {
                compile(link.operand(), out);
                out.add(new Code.Operation(link.operator()));
            }
        }
    }

    void string(List<Node> text, Emitter out) {
        out.add(Command.BEGIN_STRING);
        for (Node node : text) {
            content.compile(node, out);
        }
        out.add(Command.END_STRING);
    }

    /** Compiles a place as a value, and has the place keep the counts that may be asked of it. */
    void target(String name, int counts, Emitter out) {
        if (isVariable(name)) {
            diagnostics.error(out.at(), Message.of("compile.arrowBeforeVariable", name));
        } else if (name.equals("END") || name.equals("DONE")) {
            diagnostics.error(out.at(), Message.of("compile.endAsValue", name));
        } else {
            calls.place(name, out.at()).ifPresent(destination -> {
                destination.container().flag(counts);
                out.add(new Code.Address(Place.of(destination.container())));
            });
        }
    }

    /** Whether a name is a variable here. As in ink, the temporary variables at the top of the story are seen everywhere. */
    boolean isVariable(String name) {
        return scope.locals.containsKey(name) || names.globals.contains(name) || names.top.locals.containsKey(name);
    }

    void assign(Node.Assign assign, Emitter out) {
        String name = assign.variable();
        if (names.constants.containsKey(name)) {
            diagnostics.error(out.at(), Message.of("compile.constantChanges", name));
        } else if (!isVariable(name)) {
            unknown(name, out.at());
        }
        out.evaluating(() -> compile(assign.value(), out));
        out.add(new Code.Assign(name, !scope.locals.containsKey(name), assign.declares()));
    }

    private void name(String name, Emitter out) {
        Expr constant = names.constants.get(name);
        Optional<Scope.Destination> place = scope.find(name);
        if (constant != null) {
            compile(Literals.isPlain(constant) ? constant : new Expr.Whole(0), out);
        } else if (item(name, out.at()).isPresent() || (place.isEmpty() && isVariable(name))) {
            out.add(new Code.Get(name));
        } else if (place.isPresent()) {
            if (place.get().isFunction()) {
                diagnostics.warning(out.at(), Message.of("compile.functionCount", name));
            }
            place.get().container().flag(Container.VISITS);
            out.add(new Code.Count(Place.of(place.get().container())));
        } else {
            unknown(name, out.at());
        }
    }

    private void list(List<String> members, Emitter out) {
        if (members.size() == 1 && !names.items.containsKey(members.get(0))) {
            diagnostics.warning(out.at(), Message.of("compile.bracketedName", members.get(0)));
            name(members.get(0), out);
            return;
        }
        Map<String, Integer> numbers = new LinkedHashMap<>();
        for (String member : members) {
            item(member, out.at())
                    .ifPresentOrElse(
                            item -> numbers.put(item.fullName(), item.number()),
                            () -> diagnostics.error(
                                    out.at(),
                                    Message.of("compile.noItem", member),
                                    diagnostics.didYouMean(member, names.items::keySet)));
        }
        out.add(new Code.Items(numbers, List.of()));
    }

    private Optional<Declarations.Item> item(String name, Position at) {
        List<Declarations.Item> meanings = names.items.getOrDefault(name, List.of());
        if (meanings.size() > 1) {
            diagnostics.error(
                    at,
                    Message.of(
                            "compile.ambiguousItem",
                            name,
                            meanings.get(0).fullName(),
                            meanings.get(1).fullName()));
        }
        return meanings.isEmpty() ? Optional.empty() : Optional.of(meanings.get(0));
    }

    private void unknown(String name, Position at) {
        Optional<Message> advice = diagnostics.didYouMean(
                name,
                () -> Stream.of(
                                scope.locals.keySet(),
                                names.globals,
                                names.constants.keySet(),
                                names.items.keySet(),
                                scope.placeNames(),
                                List.of("true", "false"))
                        .flatMap(Collection::stream)
                        .toList());
        if (scope.outer != null && scope.outer.locals.containsKey(name)) {
            advice = Optional.of(Message.of("compile.advice.stitchTemps"));
        } else if (advice.isEmpty() && !name.contains(".")) {
            advice = Optional.of(Message.of("compile.advice.declare", name));
        }
        diagnostics.error(
                at,
                name.contains(".") ? Message.of("compile.noPlace", name) : Message.of("compile.noVariable", name),
                advice);
    }
}
