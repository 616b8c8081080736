package parlour.story.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.syntax.Node.Mark;
import parlour.text.Position;

/** Reads the lines of one file. */
final class LineParser {
    private final Cursor in;
    private final Diagnostics findings;
    private final TextParser text;
    private final ExpressionParser expressions;
    private final DeclarationParser declarations;

    /** Braces opened on lines that had mistakes, whose closing braces should not be reported as well. */
    private int orphanedBraces;

    LineParser(Cursor in, Diagnostics findings, ScriptReader script) {
        this.in = in;
        this.findings = findings;
        this.text = new TextParser(in, () -> lines(true));
        this.expressions = text.expressions;
        this.declarations = new DeclarationParser(in, expressions, script);
    }

    /** Reads the file into the top of a story, and says whether it got to the end. */
    boolean file(Script.Flow top) {
        try {
            Script.Flow knot = top;
            Script.Flow flow = top;
            while (!in.atEnd() && !findings.isFull()) {
                lines(false, flow.body());
                if (!in.atEnd()) {
                    boolean isKnot = in.sees("==");
                    flow = declarations.header(findings);
                    (isKnot ? top : knot).stitches().add(flow);
                    knot = isKnot ? flow : knot;
                }
            }
        } catch (SyntaxFault fault) {
            findings.error(in.position(fault.offset), fault.reason());
            return false;
        }
        for (int offset : expressions.curled) {
            findings.warning(
                    in.position(offset),
                    "a word processor has left curly quotes or a long dash in this line's logic. Parlour reads them as plain ones, but Inky will not.");
        }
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
                !in.atEnd() && !findings.isFull() && !declarations.seesHeader();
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
            findings.warning(
                    in.position(),
                    "this \"}\" closes nothing, and Inky ignores the rest of the file after it. Take it out.");
        }
        in.offset++;
    }

    private void recover(SyntaxFault fault, int start) {
        if (fault.fatal) {
            throw fault;
        }
        findings.error(in.position(fault.offset), fault.reason());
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
            findings.warning(in.position(), "TODO: " + in.takeRestOfLine().strip());
        } else if (!declarations.declaration(content)) {
            content.addAll(text.line());
        }
        if (in.atLineEnd()) {
            return;
        } else if (in.sees("}")) {
            throw in.fault(
                    "this \"}\" closes nothing. One that ends several lines of logic goes on a line of its own; to show a brace, write \"\\}\".");
        }
        throw in.sees("#")
                ? in.fault("a tag cannot follow a divert or logic. Put it before the arrow, or on the line above.")
                : in.expected("the end of the line");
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
            throw in.fault(
                    "brackets here hold a label, which is one word. A choice's words go in square ones, as in \"[Go in]\"; to show a round one, write \"\\(\".");
        }
        return label;
    }

    private Node choice() {
        Position at = in.position();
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
                throw in.expected("\"]\" to close the choice's text");
            }
            after.addAll(text.choicePart());
        }
        boolean fallback = start.isEmpty() && own.isEmpty() && after.isEmpty();
        if (text.seesDivert()) {
            after.addAll(text.diverts(true));
        } else if (fallback) {
            findings.warning(
                    at,
                    "this choice has no text, so it is a fallback, taken when there is no other. If that is what you meant, add \"->\".");
        }
        after.add(new Mark(in.position(), Mark.Kind.NEWLINE));
        return new Node.Choice(at, depth, label, bullet.equals("+"), fallback, condition, start, own, after);
    }

    private @Nullable Expr conditions() {
        List<Expr.Link> all = new ArrayList<>();
        while (in.take("{")) {
            all.add(new Expr.Link("&&", expressions.expression()));
            if (in.sees(":") || in.sees("|")) {
                throw in.fault(
                        "braces at the start of a choice hold its condition. To start with changing text, put \"\\ \" before them.");
            }
            in.expect("}", "to close the choice's condition");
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
            String name = in.expectName("a name after \"temp\"");
            in.expect("=", "and a first value");
            return new Node.Assign(at, name, true, expressions.expression());
        }
        int start = in.offset;
        String name = in.takeName();
        for (String sign : name.isEmpty() ? List.<String>of() : List.of("+", "-")) {
            boolean byOne = in.takeSpaced(sign + sign);
            if (byOne || in.takeSpaced(sign + "=")) {
                Expr.Link change = new Expr.Link(sign, byOne ? new Expr.Whole(1) : expressions.expression());
                return new Node.Assign(at, name, false, new Expr.Chain(new Expr.Name(name), List.of(change)));
            }
        }
        in.skipSpaces();
        if (!name.isEmpty() && !in.sees("==") && in.take("=")) {
            return new Node.Assign(at, name, false, expressions.expression());
        } else if (in.sees("(")) {
            in.offset = start;
            if (expressions.expression() instanceof Expr.Call call) {
                return new Node.Evaluate(at, call);
            }
        }
        throw in.fault(
                "a line that starts with \"~\" must set a variable, as in \"~ score = 1\", or call a function, as in \"~ roll()\".");
    }
}
