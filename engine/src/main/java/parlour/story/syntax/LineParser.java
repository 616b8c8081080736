package parlour.story.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.syntax.Node.Mark;
import parlour.text.Message;
import parlour.text.Position;

/** Reads the lines of one file. */
final class LineParser {
    private final Cursor in;
    private final Diagnostics diagnostics;
    private final TextParser text;
    private final ExpressionParser expressions;
    private final DeclarationParser declarations;

    /** Braces opened on lines that had mistakes, whose closing braces should not be reported as well. */
    private int orphanedBraces;

    LineParser(Cursor in, Diagnostics diagnostics, ScriptReader script) {
        this.in = in;
        this.diagnostics = diagnostics;
        this.text = new TextParser(in, () -> lines(true));
        this.expressions = text.expressions;
        this.declarations = new DeclarationParser(in, expressions, script);
    }

    /** Reads the file into the top of a story, and says whether it got to the end. */
    boolean file(Script.Flow top) {
        try {
            Script.Flow knot = top;
            Script.Flow flow = top;
            while (!in.atEnd() && !diagnostics.isFull()) {
                lines(false, flow.body());
                if (!in.atEnd()) {
                    boolean isKnot = in.sees("==");
                    flow = declarations.header(diagnostics);
                    (isKnot ? top : knot).stitches().add(flow);
                    knot = isKnot ? flow : knot;
                }
            }
        } catch (SyntaxFault fault) {
            diagnostics.error(in.position(fault.offset), in.explain(fault));
            return false;
        }
        expressions.doubts.forEach(doubt -> diagnostics.warning(in.position(doubt.offset()), doubt.message()));
        return true;
    }

    private List<Node> lines(boolean inBraces) {
        List<Node> content = new ArrayList<>();
        lines(inBraces, content);
        return content;
    }

    /** Reads up to the next knot or stitch or, in braces, the next branch or the closing brace. */
    private void lines(boolean inBraces, List<Node> content) {
        for (in.skipBlankLines();
                !in.atEnd() && !diagnostics.isFull() && !declarations.seesHeader();
                in.skipBlankLines()) {
            boolean dash = in.sees("-") && !in.sees("->");
            if (in.sees("}") && (orphanedBraces > 0 || !inBraces)) {
                strayBrace();
                continue;
            } else if (inBraces && (dash || in.sees("}"))) {
                return;
            }
            int start = in.offset;
            try {
                if (dash) {
                    content.add(gather());
                } else {
                    line(content);
                }
            } catch (SyntaxFault fault) {
                recover(fault, start);
            }
        }
    }

    private void strayBrace() {
        if (orphanedBraces > 0) {
            orphanedBraces--;
        } else {
            diagnostics.warning(in.position(), Message.of("syntax.strayBrace"));
        }
        in.offset++;
    }

    private void recover(SyntaxFault fault, int start) {
        if (fault.fatal) {
            throw fault;
        }
        diagnostics.error(in.position(fault.offset), in.explain(fault));
        text.reset();
        if (in.position().equals(in.position(start))) {
            in.takeRestOfLine();
            String line = in.since(start).strip();
            orphanedBraces +=
                    (line.endsWith(":") || line.startsWith("{")) && line.lastIndexOf('{') > line.lastIndexOf('}')
                            ? 1
                            : 0;
        } else if (!declarations.seesHeader()) {
            in.takeRestOfLine();
        }
    }

    private void line(List<Node> content) {
        if (text.seesDivert()) {
            content.addAll(text.diverts(false));
        } else if (in.sees("*") || in.sees("+")) {
            content.add(choice());
        } else if (in.takeSpaced("~")) {
            logic(content);
        } else if (in.takeWord("TODO")) {
            in.takeSpaced(":");
            diagnostics.warning(
                    in.position(), Message.of("syntax.todo", in.takeRestOfLine().strip()));
        } else if (!declarations.declaration(content)) {
            content.addAll(text.line());
        }
        if (in.atLineEnd()) {
            return;
        } else if (in.sees("}")) {
            throw in.fault(Message.of("syntax.braceClosesNothing"));
        }
        throw in.sees("#")
                ? in.fault(Message.of("syntax.tagAfterDivert"))
                : in.expected(Message.of("syntax.want.lineEnd"));
    }

    private Node gather() {
        Position at = in.position();
        int depth = 0;
        while (!in.sees("->") && in.takeSpaced("-")) {
            depth++;
        }
        return new Node.Gather(at, depth, label());
    }

    private String label() {
        int start = in.offset;
        String label = in.takeSpaced("(") ? in.takeName() : "";
        if (label.isEmpty() || label.length() > Cursor.LONGEST_NAME) {
            in.offset = start;
            return "";
        } else if (!in.takeSpaced(")")) {
            throw in.fault(Message.of("syntax.roundBrackets"));
        }
        return label;
    }

    private Node choice() {
        Position at = in.position();
        int from = in.offset;
        String bullet = String.valueOf(in.peek());
        int depth = 0;
        while (in.takeSpaced(bullet)) {
            depth++;
        }
        String label = label();
        if (!label.isEmpty() && in.takeNewline()) {
            in.skipSpaces();
        }
        Expr condition = conditions();
        List<Node> start = text.choicePart();
        List<Node> own = List.of();
        List<Node> after = new ArrayList<>();
        if (in.take("[")) {
            own = text.choicePart();
            if (!in.take("]")) {
                throw in.expected(Message.of("syntax.want.choiceEnd"));
            }
            after.addAll(text.choicePart());
        }
        boolean fallback = start.isEmpty() && own.isEmpty() && after.isEmpty();
        if (text.seesDivert()) {
            after.addAll(text.diverts(true));
        } else if (fallback) {
            diagnostics.warning(at, Message.of("syntax.fallback"));
        }
        after.add(new Mark(in.position(), Mark.Kind.NEWLINE));
        return in.spanned(
                new Node.Choice(at, depth, label, bullet.equals("+"), fallback, condition, start, own, after),
                from,
                in.offset);
    }

    private @Nullable Expr conditions() {
        List<Expr.Link> all = new ArrayList<>();
        while (in.take("{")) {
            all.add(new Expr.Link("&&", expressions.expression()));
            if (in.sees(":") || in.sees("|")) {
                throw in.fault(Message.of("syntax.choiceBraces"));
            }
            in.expect("}", Message.of("syntax.want.conditionEnd"));
            in.takeNewline();
            in.skipSpaces();
        }
        return all.isEmpty() ? null : new Expr.Chain(all.get(0).operand(), all.subList(1, all.size()));
    }

    private void logic(List<Node> content) {
        Position at = in.position();
        Node logic = in.takeWord("return")
                ? new Node.Return(at, in.atLineEnd() ? null : expressions.expression())
                : statement(at);
        content.add(logic);
        // A function may show text, which the line of logic then ends.
        if (Trees.hasCall(logic)) {
            content.add(new Mark(at, Mark.Kind.NEWLINE));
        }
    }

    private Node statement(Position at) {
        if (in.takeWord("temp")) {
            int from = in.offset;
            String name = in.expectName(Message.of("syntax.want.tempName"));
            in.expect("=", Message.of("syntax.want.tempValue"));
            return in.named(new Node.Assign(at, name, true, expressions.expression()), from, name);
        }
        int start = in.offset;
        String name = in.takeName();
        for (String sign : name.isEmpty() ? List.<String>of() : List.of("+", "-")) {
            boolean byOne = in.takeSpaced(sign + sign);
            if (byOne || in.takeSpaced(sign + "=")) {
                Expr.Link change = new Expr.Link(sign, byOne ? new Expr.Whole(1) : expressions.expression());
                Expr sum = new Expr.Chain(in.named(new Expr.Name(name), start, name), List.of(change));
                return in.named(new Node.Assign(at, name, false, sum), start, name);
            }
        }
        in.skipSpaces();
        if (!name.isEmpty() && !in.sees("==") && in.take("=")) {
            return in.named(new Node.Assign(at, name, false, expressions.expression()), start, name);
        } else if (in.sees("(")) {
            in.offset = start;
            if (expressions.expression() instanceof Expr.Call call) {
                return new Node.Evaluate(at, call);
            }
        }
        throw in.fault(Message.of("syntax.logicLine"));
    }
}
