package parlour.story.compile;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.syntax.Diagnostics;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;
import parlour.story.syntax.Node.Divert.Kind;
import parlour.story.syntax.Script;
import parlour.text.Message;
import parlour.text.Position;

/** Compiles diverts and calls, checking that each suits what it leads to. */
final class CallCompiler {
    private final Declarations names;
    private final Scope scope;
    private final Diagnostics diagnostics;
    private final ExpressionCompiler expressions;

    CallCompiler(Declarations names, Scope scope, Diagnostics diagnostics, ExpressionCompiler expressions) {
        this.names = names;
        this.scope = scope;
        this.diagnostics = diagnostics;
        this.expressions = expressions;
    }

    void divert(Node.Divert divert, Emitter out) {
        String name = names.constants.get(divert.target()) instanceof Expr.Target constant
                ? constant.name()
                : divert.target();
        if (scope.flow.function() && divert.kind() != Kind.TUNNEL_RETURN) {
            diagnostics.error(out.at(), Message.of("compile.functionDiverts", scope.flow.name()));
        } else if (divert.kind() == Kind.TUNNEL_RETURN) {
            out.evaluating(() -> onwards(name, divert.arguments(), out));
            out.add(Command.TUNNEL_RETURN);
        } else if (name.equals("END") || name.equals("DONE")) {
            out.add(name.equals("END") ? Command.END : Command.DONE);
        } else {
            Code.Style style = divert.kind() == Kind.TUNNEL ? Code.Style.TUNNEL : Code.Style.JUMP;
            Optional<Scope.Destination> destination =
                    expressions.isVariable(name) ? Optional.empty() : knot(name, out.at());
            if (!divert.arguments().isEmpty()
                    || destination
                            .filter(found -> !found.parameters().isEmpty())
                            .isPresent()) {
                out.evaluating(() -> arguments(name, destination, divert.arguments(), out));
            }
            if (divert.kind() == Kind.THREAD) {
                out.add(Command.THREAD);
            }
            out.add(go(style, name, destination));
        }
    }

    private void onwards(String name, List<Expr> arguments, Emitter out) {
        if (name.isEmpty()) {
            out.add(Command.VOID);
        } else if (expressions.isVariable(name)) {
            arguments(name, Optional.empty(), arguments, out);
            out.add(new Code.Get(name));
        } else if (name.equals("END") || name.equals("DONE")) {
            diagnostics.error(out.at(), Message.of("compile.returnToEnd", name));
        } else {
            Optional<Scope.Destination> destination = knot(name, out.at());
            arguments(name, destination, arguments, out);
            destination.ifPresent(found -> out.add(new Code.Address(Place.of(found.container()))));
        }
    }

    void call(Expr.Call call, Emitter out) {
        String name = call.name();
        List<Expr> arguments = call.arguments();
        Optional<BuiltIn> builtIn = BuiltIn.named(name);
        Script.External external = names.externals.get(name);
        if (builtIn.isPresent()) {
            builtIn(builtIn.get(), call, out);
        } else if (names.lists.containsKey(name)) {
            listItem(call, out);
        } else if (external != null) {
            Optional<Scope.Destination> fallback = names.top.find(name);
            if (fallback.isEmpty()) {
                takes(name, external.parameters(), arguments.size(), out.at());
            }
            arguments(name, fallback, arguments, out);
            out.add(new Code.External(name, external.parameters()));
        } else {
            Optional<Scope.Destination> destination =
                    expressions.isVariable(name) ? Optional.empty() : function(name, out.at());
            arguments(name, destination, arguments, out);
            out.add(go(Code.Style.FUNCTION, name, destination));
        }
    }

    /** The place that a name means, after reporting it if there is none. */
    Optional<Scope.Destination> place(String name, Position at) {
        Optional<Scope.Destination> destination = scope.find(name);
        if (destination.isEmpty()) {
            Optional<Message> advice = diagnostics.didYouMean(
                    name,
                    () -> Stream.concat(scope.placeNames().stream(), Stream.of("END", "DONE"))
                            .toList());
            if (advice.isEmpty() && !diagnostics.isFull()) {
                advice = scope.placeNames().stream()
                        .filter(full -> full.endsWith("." + name))
                        .findFirst()
                        .map(full -> Message.of("syntax.didYouMean", full));
            }
            if (name.contains(".")) {
                diagnostics.error(at, Message.of("compile.noStitch", name), advice);
            } else {
                diagnostics.error(
                        at,
                        Message.of("compile.noKnot", name),
                        advice.or(() -> Optional.of(Message.of("compile.advice.startKnot", name))));
            }
        }
        return destination;
    }

    private Optional<Scope.Destination> knot(String name, Position at) {
        Optional<Scope.Destination> destination = place(name, at);
        if (destination.filter(Scope.Destination::isFunction).isPresent()) {
            diagnostics.error(at, Message.of("compile.divertToFunction", name));
            return Optional.empty();
        }
        return destination;
    }

    private Optional<Scope.Destination> function(String name, Position at) {
        Optional<Scope.Destination> destination = scope.find(name);
        if (destination.isEmpty()) {
            Optional<Message> advice = diagnostics.didYouMean(
                    name,
                    () -> Stream.of(names.top.inner.keySet(), names.externals.keySet(), BuiltIn.names())
                            .flatMap(Set::stream)
                            .toList());
            diagnostics.error(
                    at,
                    Message.of("compile.noFunction", name),
                    advice.or(() -> Optional.of(Message.of("compile.advice.startFunction", name))));
        } else if (!destination.get().isFunction()) {
            diagnostics.error(at, Message.of("compile.notFunction", name));
        }
        return destination;
    }

    private static Code go(Code.Style style, String name, Optional<Scope.Destination> destination) {
        return destination.isPresent()
                ? new Code.Divert(style, Place.of(destination.get().container()), false)
                : new Code.VariableDivert(style, name);
    }

    private void arguments(String name, Optional<Scope.Destination> destination, List<Expr> arguments, Emitter out) {
        List<Script.Parameter> parameters =
                destination.map(Scope.Destination::parameters).orElse(List.of());
        if (destination.isPresent()) {
            takes(name, parameters.size(), arguments.size(), out.at());
        }
        for (int index = 0; index < arguments.size(); index++) {
            Expr argument = arguments.get(index);
            Script.Parameter parameter =
                    index < parameters.size() ? parameters.get(index) : new Script.Parameter("", false, false);
            if (parameter.target()
                    && argument instanceof Expr.Name bare
                    && scope.find(bare.name()).isPresent()) {
                diagnostics.error(out.at(), Message.of("compile.targetParameter", name, parameter.name(), bare.name()));
            } else if (!parameter.byReference()) {
                expressions.compile(argument, out);
            } else if (argument instanceof Expr.Name variable && expressions.isVariable(variable.name())) {
                out.add(new Code.Pointer(variable.name()));
            } else {
                diagnostics.error(out.at(), Message.of("compile.refParameter", name, parameter.name()));
            }
        }
    }

    private void builtIn(BuiltIn builtIn, Expr.Call call, Emitter out) {
        takes(call.name(), builtIn.arguments(), call.arguments().size(), out.at());
        boolean counts = builtIn.code() == Command.READ_COUNT || builtIn.code() == Command.TURNS_SINCE;
        for (Expr argument : call.arguments()) {
            if (counts && argument instanceof Expr.Target target) {
                expressions.target(
                        target.name(), builtIn.code() == Command.READ_COUNT ? Container.VISITS : Container.TURNS, out);
            } else if (counts
                    && argument instanceof Expr.Name bare
                    && scope.find(bare.name()).isPresent()) {
                diagnostics.error(out.at(), Message.of("compile.targetArgument", call.name(), bare.name()));
            } else {
                expressions.compile(argument, out);
            }
        }
        out.add(builtIn.code());
    }

    private void listItem(Expr.Call call, Emitter out) {
        if (call.arguments().isEmpty()) {
            out.add(new Code.Items(Map.of(), List.of(call.name())));
            return;
        }
        takes(call.name(), 1, call.arguments().size(), out.at());
        out.add(new Code.Text(call.name()));
        expressions.compile(call.arguments().get(0), out);
        out.add(Command.LIST_ITEM);
    }

    private void takes(String name, int wanted, int given, Position at) {
        if (wanted != given) {
            diagnostics.error(
                    at,
                    wanted == 0
                            ? Message.of("compile.takesNone", name, given)
                            : given == 0
                                    ? Message.of("compile.givenNone", name, wanted)
                                    : Message.of("compile.takes", name, wanted, given));
        }
    }
}
