package parlour.story.syntax;

import java.util.ArrayList;
import java.util.List;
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
    Script.Flow header(Diagnostics findings) {
        Position at = in.position();
        skipEquals();
        boolean function = in.takeWord("function");
        String name = "";
        List<Script.Parameter> parameters = new ArrayList<>();
        try {
            name = in.expectName("a name after the equals signs");
            parameters(parameters);
            skipEquals();
            if (Cursor.isNamePart(in.peek()) || in.sees("-")) {
                throw in.fault("a name cannot have spaces or dashes. Join its words with \"_\", as in \"dark_cave\".");
            } else if (!in.atLineEnd()) {
                throw in.expected("the end of the line after the name");
            }
        } catch (SyntaxFault fault) {
            findings.error(at, fault.reason());
            in.takeRestOfLine();
        }
        return new Script.Flow(at, name, function, parameters, new ArrayList<>(), new ArrayList<>());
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
            Script.ListDefinition list =
                    new Script.ListDefinition(at, in.expectName("a name after LIST"), new ArrayList<>());
            script.lists().add(list);
            in.expect("=", "and the items of the list");
            items(list.items());
        } else if (in.takeWord("EXTERNAL")) {
            String name = in.expectName("a name after EXTERNAL");
            List<Script.Parameter> parameters = new ArrayList<>();
            parameters(parameters);
            script.externals().add(new Script.External(at, name, parameters.size()));
        } else if (in.takeWord("INCLUDE")) {
            content.addAll(reader.include(at, in.takeRestOfLine().strip(), in.depth() + 1));
        } else {
            return false;
        }
        return true;
    }

    private void variable(Position at, String keyword, List<Script.Variable> into) {
        String name = in.expectName("a name after " + keyword);
        // It is declared even if its value has a mistake, so that its uses are not reported too.
        Expr value = new Expr.Whole(0);
        try {
            in.expect("=", "and a first value, as in \"" + keyword + " " + name + " = 0\"");
            value = expressions.expression();
        } finally {
            into.add(new Script.Variable(at, name, value));
        }
    }

    private void items(List<Script.Item> items) {
        int number = 0;
        boolean more = true;
        while (more) {
            in.skipBlankLines();
            boolean selected = in.take("(");
            String name = in.expectName("the name of an item");
            boolean open = selected && !in.takeSpaced(")");
            number++;
            if (in.take("=")) {
                if (!(expressions.expression() instanceof Expr.Whole whole)) {
                    throw in.fault("the value of \"" + name + "\" must be a whole number.");
                }
                number = whole.number();
            }
            if (open) {
                in.expect(")", "after the item");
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
                parameters.add(new Script.Parameter(in.expectName("the name of a parameter"), byReference, target));
            }
            in.expect(")", "to close the parameters");
        }
    }

    private void skipEquals() {
        while (in.sees("=")) {
            in.takeSpaced("=");
        }
    }
}
