package parlour.story.compile;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.syntax.Diagnostics;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;
import parlour.story.syntax.Node.Sequence.Ending;
import parlour.text.Message;
import parlour.text.Position;

/** Compiles the text and logic of one scope. */
final class ContentCompiler {
    private static final Code NEWLINE = new Code.Text("\n");

    final Declarations names;
    final Scope scope;
    final Diagnostics diagnostics;
    final ExpressionCompiler expressions;
    private int depth;

    ContentCompiler(Declarations names, Scope scope, Diagnostics diagnostics) {
        this.names = names;
        this.scope = scope;
        this.diagnostics = diagnostics;
        this.expressions = new ExpressionCompiler(names, scope, diagnostics, this);
    }

    /** Compiles nodes that hold no choice or gather of their own. */
    void compile(List<Node> nodes, Container into) {
        for (Node node : nodes) {
            compile(node, new Emitter(into, node.at()));
        }
    }

    void compile(Node node, Emitter out) {
        if (node instanceof Node.Text text) {
            out.add(new Code.Text(text.text()));
        } else if (node instanceof Node.Mark mark) {
            out.add(
                    switch (mark.kind()) {
                        case NEWLINE -> NEWLINE;
                        case GLUE -> Command.GLUE;
                        case BEGIN_TAG -> Command.BEGIN_TAG;
                        case END_TAG -> Command.END_TAG;
                    });
        } else if (node instanceof Node.Print print) {
            evaluate(print.value(), Command.PRINT, out);
        } else if (node instanceof Node.Evaluate evaluate) {
            evaluate(evaluate.call(), Command.POP, out);
        } else if (node instanceof Node.Divert divert) {
            expressions.calls.divert(divert, out);
        } else if (node instanceof Node.Assign assign) {
            expressions.assign(assign, out);
        } else if (node instanceof Node.Return leave) {
            leave(leave.value(), out);
        } else if (node instanceof Node.Conditional conditional) {
            nested(out.at(), () -> conditional(conditional, out.open("")));
        } else if (node instanceof Node.Sequence sequence) {
            nested(out.at(), () -> sequence(sequence, out.open("")));
        }
    }

    /** Compiles something one level further in, unless that is too deep. */
    void nested(Position at, Runnable steps) {
        if (depth >= Diagnostics.DEEPEST) {
            diagnostics.error(at, Diagnostics.TOO_DEEP);
            return;
        }
        depth++;
        steps.run();
        depth--;
    }

    private void evaluate(Expr value, Command then, Emitter out) {
        out.add(Command.BEGIN_EXPRESSION);
        expressions.compile(value, out);
        out.add(then, Command.END_EXPRESSION);
    }

    private void leave(@Nullable Expr value, Emitter out) {
        if (!scope.flow.function()) {
            diagnostics.error(out.at(), Message.of("compile.returnOutside"));
        }
        out.evaluating(value == null ? () -> out.add(Command.VOID) : () -> expressions.compile(value, out));
        out.add(Command.RETURN);
    }

    private void conditional(Node.Conditional conditional, Emitter out) {
        Expr subject = conditional.subject();
        if (subject != null) {
            out.evaluating(() -> expressions.compile(subject, out));
        }
        List<Container> bodies = new ArrayList<>();
        for (Node.Branch branch : conditional.branches()) {
            Emitter head = new Emitter(out.into(), branch.at());
            Emitter body = head.openAside(names.numbered("b", bodies.size()));
            Expr test = branch.test();
            if (test != null) {
                test(test, subject != null, head);
            }
            head.add(new Code.Divert(Code.Style.JUMP, Place.of(body.into()), test != null));
            if (subject != null) {
                body.add(Command.POP);
            }
            Weave.compileInBraces(this, branch.content(), body.into());
            bodies.add(body.into());
        }
        if (subject != null && conditional.branches().get(bodies.size() - 1).test() != null) {
            out.add(Command.POP);
        }
        rejoin(bodies, out);
    }

    /** Leaves whether a test holds on the stack and, in a switch, the subject beneath it. */
    private void test(Expr test, boolean inSwitch, Emitter out) {
        out.add(Command.BEGIN_EXPRESSION);
        if (inSwitch) {
            out.add(Command.DUPLICATE);
        }
        expressions.compile(test, out);
        if (inSwitch) {
            out.add(new Code.Operation("=="));
        }
        out.add(Command.END_EXPRESSION);
    }

    private void sequence(Node.Sequence sequence, Emitter out) {
        out.into().flag(Container.VISITS | Container.START_ONLY);
        List<List<Node>> parts = new ArrayList<>(sequence.parts());
        if (sequence.ending() == Ending.ONCE) {
            parts.add(List.of());
        }
        boolean cycles = sequence.ending() == Ending.CYCLE;
        int shuffled = cycles ? parts.size() : parts.size() - 1;
        out.add(Command.BEGIN_EXPRESSION, Command.VISIT_INDEX);
        // A shuffle needs to know which time round it is, so only a plain cycle wraps its index.
        if (!cycles || !sequence.shuffled()) {
            out.add(new Code.Whole(shuffled), new Code.Operation(cycles ? "%" : "MIN"));
        }
        if (sequence.shuffled()) {
            if (!cycles) {
                out.add(Command.DUPLICATE, new Code.Whole(shuffled), new Code.Operation("=="));
                out.add(new Code.Divert(
                        Code.Style.JUMP, new Place(out.into(), out.into().size() + 3), true));
            }
            out.add(new Code.Whole(shuffled), Command.SHUFFLE);
        }
        out.add(Command.END_EXPRESSION);
        List<Container> bodies = new ArrayList<>();
        for (List<Node> part : parts) {
            Emitter body = out.openAside(names.numbered("s", bodies.size()));
            test(new Expr.Whole(bodies.size()), true, out);
            out.add(new Code.Divert(Code.Style.JUMP, Place.of(body.into()), true));
            body.add(Command.POP);
            Weave.compileInBraces(this, part, body.into());
            bodies.add(body.into());
        }
        rejoin(bodies, out);
    }

    private static void rejoin(List<Container> bodies, Emitter out) {
        Place after = new Place(out.into(), out.into().add(Command.NOTHING, out.at()));
        bodies.forEach(body -> Emitter.atEndOf(body).jump(after));
    }
}
