package parlour.story.syntax;

import java.util.ArrayList;
import java.util.List;
import parlour.text.Message;
import parlour.text.Position;

/** Reads the lines that declare things: knots, stitches, VAR, CONST, LIST, EXTERNAL and INCLUDE. */
final class DeclarationParser {
    private final Cursor in;
    private final ExpressionParser expressions;
    private final ScriptReader reader;

    DeclarationParser(Cursor in, ExpressionParser expressions, ScriptReader reader) {
        this.in = in;
        this.expressions = expressions;
        this.reader = reader;
    }

    boolean seesHeader() {
        int start = in.offset;
        boolean header = in.sees("==") || (in.takeSpaced("=") && !in.takeName().isEmpty());
        in.offset = start;
        return header;
    }

    /** Reads the line that starts a knot or stitch. One with a mistake still starts it. */
    Script.Flow header(Diagnostics diagnostics) {
        Position at = in.position();
        skipEquals();
        boolean function = in.takeWord("function");
        int start = in.offset;
        String name = "";
        List<Script.Parameter> parameters = new ArrayList<>();
        try {
            name = in.expectName(Message.of("syntax.want.knotName"));
            parameters(parameters);
            skipEquals();
            if (Cursor.isNamePart(in.peek()) || in.sees("-")) {
                throw in.fault(Message.of("syntax.spacesInName"));
            } else if (!in.atLineEnd()) {
                throw in.expected(Message.of("syntax.want.endAfterName"));
            }
        } catch (SyntaxFault fault) {
            diagnostics.error(at, in.explain(fault));
            in.takeRestOfLine();
        }
        return in.named(
                new Script.Flow(at, name, function, List.copyOf(parameters), new ArrayList<>(), new ArrayList<>()),
                start,
                name);
    }

    /** Reads a declaration if the line is one. An INCLUDE adds the top of its file to the content. */
    boolean declaration(List<Node> content) {
        Position at = in.position();
        Script script = reader.script;
        if (in.takeWord("VAR")) {
            variable(at, "VAR", script.variables());
        } else if (in.takeWord("CONST")) {
            variable(at, "CONST", script.constants());
        } else if (in.takeWord("LIST")) {
            Script.ListDefinition list = new Script.ListDefinition(
                    at, in.expectName(Message.of("syntax.want.nameAfter", "LIST")), new ArrayList<>());
            script.lists().add(list);
            in.expect("=", Message.of("syntax.want.items"));
            items(list.items());
        } else if (in.takeWord("EXTERNAL")) {
            String name = in.expectName(Message.of("syntax.want.nameAfter", "EXTERNAL"));
            List<Script.Parameter> parameters = new ArrayList<>();
            parameters(parameters);
            script.externals().add(new Script.External(at, name, parameters.size()));
        } else if (in.takeWord("INCLUDE")) {
            int start = in.offset;
            String written = in.takeRestOfLine().strip();
            content.addAll(reader.include(in.span(start, in.offset), written, in.depth() + 1));
        } else {
            return false;
        }
        return true;
    }

    private void variable(Position at, String keyword, List<Script.Variable> into) {
        int start = in.offset;
        String name = in.expectName(Message.of("syntax.want.nameAfter", keyword));
        // It is declared even if its value has a mistake, so that its uses are not reported too.
        Expr value = new Expr.Whole(0);
        try {
            in.expect("=", Message.of("syntax.want.firstValue", keyword, name));
            value = expressions.expression();
        } finally {
            into.add(in.named(new Script.Variable(at, name, value), start, name));
        }
    }

    private void items(List<Script.Item> items) {
        int number = 0;
        boolean more = true;
        while (more) {
            in.skipBlankLines();
            boolean selected = in.take("(");
            String name = in.expectName(Message.of("syntax.want.item"));
            boolean open = selected && !in.takeSpaced(")");
            number++;
            if (in.take("=")) {
                if (!(expressions.expression() instanceof Expr.Whole whole)) {
                    throw in.fault(Message.of("syntax.itemValue", name));
                }
                number = whole.number();
            }
            if (open) {
                in.expect(")", Message.of("syntax.want.itemEnd"));
            }
            items.add(new Script.Item(name, number, selected));
            int end = in.offset;
            in.skipBlankLines();
            more = in.take(",");
            in.offset = more ? in.offset : end;
        }
    }

    private void parameters(List<Script.Parameter> parameters) {
        if (in.takeSpaced("(")) {
            while (!in.sees(")") && (parameters.isEmpty() || in.takeSpaced(",")) && !in.sees(")")) {
                boolean byReference = in.takeWord("ref");
                boolean target = in.takeSpaced("->");
                parameters.add(
                        new Script.Parameter(in.expectName(Message.of("syntax.want.parameter")), byReference, target));
            }
            in.expect(")", Message.of("syntax.want.parametersEnd"));
        }
    }

    private void skipEquals() {
        while (in.sees("=")) {
            in.takeSpaced("=");
        }
    }
}
