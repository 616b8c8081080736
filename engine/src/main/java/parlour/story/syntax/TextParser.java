package parlour.story.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import parlour.story.syntax.Node.Mark;
import parlour.text.Message;
import parlour.text.Position;

/** Reads running text, with the glue, tags, diverts and logic in braces that may be mixed into it. */
final class TextParser {
    final ExpressionParser expressions;
    private final Cursor in;
    private final BraceParser braces;

    /** Whether square brackets end the text. */
    private boolean inChoice;

    private boolean inString;
    private boolean inTag;

    TextParser(Cursor in, Supplier<List<Node>> blockLines) {
        this.in = in;
        this.expressions = new ExpressionParser(in, this::stringContent);
        this.braces = new BraceParser(in, this, blockLines);
    }

    /** Forgets what was open on a line that had a mistake. */
    void reset() {
        inChoice = false;
        inString = false;
        inTag = false;
    }

    /** Reads the rest of a line of text. */
    List<Node> line() {
        List<Node> line = mixed();
        if (line.isEmpty()) {
            return line;
        }
        trimEnd(line, "");
        endTag(line);
        if (line.isEmpty() || !(line.get(0) instanceof Mark first && first.kind() == Mark.Kind.BEGIN_TAG)) {
            line.add(new Mark(in.position(), Mark.Kind.NEWLINE));
        }
        return line;
    }

    /** Reads one of the three parts of a choice's text. */
    List<Node> choicePart() {
        inChoice = true;
        List<Node> part = mixed();
        inChoice = false;
        endTag(part);
        return part;
    }

    /** Reads text up to a sign that belongs to something around it. */
    List<Node> mixed() {
        int start = in.offset;
        if (!inString && in.takeSpaced("~")) {
            throw in.fault(Message.of("syntax.tilde"));
        }
        in.offset = start;
        List<Node> content = new ArrayList<>();
        Node tag = null;
        int tagStart = 0;
        for (boolean more = true; more; ) {
            words(content);
            int signStart = in.offset;
            boolean beginsTag = in.sees("#");
            if (tag != null) {
                in.spanned(tag, tagStart, signStart);
            }
            more = sign(content);
            if (beginsTag) {
                tag = content.get(content.size() - 1);
                tagStart = signStart;
            }
        }
        if (!inChoice && !inString && seesDivert()) {
            endTag(content);
            trimEnd(content, " ");
            content.addAll(diverts(false));
        }
        return content;
    }

    boolean seesDivert() {
        return in.sees("->") || in.sees("<-");
    }

    /** Reads a divert, a thread or a chain of tunnels. Only a choice may have an arrow that points at nothing. */
    List<Node> diverts(boolean ofChoice) {
        Position at = in.position();
        if (in.takeSpaced("<-")) {
            return List.of(divert(at, Node.Divert.Kind.THREAD));
        }
        List<Node> diverts = new ArrayList<>();
        while (in.sees("->")) {
            if (in.takeSpaced("->->")) {
                diverts.add(divert(at, Node.Divert.Kind.TUNNEL_RETURN));
                break;
            }
            in.takeSpaced("->");
            int start = in.offset;
            if (in.takeName().isEmpty() && (ofChoice || !diverts.isEmpty())) {
                break;
            }
            in.offset = start;
            diverts.add(divert(at, Node.Divert.Kind.JUMP));
        }
        if (Cursor.isNamePart(in.peek()) && !diverts.isEmpty()) {
            throw in.fault(Message.of("syntax.wordsAfterDivert"));
        }
        return diverts;
    }

    private Node.Divert divert(Position at, Node.Divert.Kind kind) {
        int start = in.offset;
        String target = in.takePath();
        int end = in.offset;
        if (target.isEmpty() && kind != Node.Divert.Kind.TUNNEL_RETURN) {
            throw in.expected(Message.of("syntax.want.target"));
        }
        List<Expr> arguments = expressions.arguments();
        boolean tunnel = kind == Node.Divert.Kind.JUMP && in.sees("->");
        return in.spanned(new Node.Divert(at, tunnel ? Node.Divert.Kind.TUNNEL : kind, target, arguments), start, end);
    }

    private List<Node> stringContent() {
        boolean wasInString = inString;
        inString = true;
        try {
            return mixed();
        } finally {
            inString = wasInString;
        }
    }

    private void words(List<Node> content) {
        Position at = in.position();
        int start = in.offset;
        while (!endsWords(in.peek()) && in.peek() != '\\') {
            in.offset++;
        }
        String words = in.offset > start ? in.since(start) : "";
        if (in.peek() == '\\') {
            words += escapedWords();
        }
        if (!words.isEmpty()) {
            content.add(new Node.Text(at, words));
        }
    }

    /** Reads on from a backslash, which makes the next character plain. */
    private String escapedWords() {
        StringBuilder words = new StringBuilder();
        while (!endsWords(in.peek())) {
            if (in.take("\\") && in.atEnd()) {
                break;
            }
            words.append(in.peek());
            in.offset++;
        }
        return words.toString();
    }

    private boolean endsWords(char c) {
        return switch (c) {
            case '\n', '{', '}', '|', '#' -> true;
            case '[', ']' -> inChoice && !inString;
            case '"' -> inString;
            case '-' -> !inString && in.peek(1) == '>';
            case '<' -> in.peek(1) == '>' || (!inString && in.peek(1) == '-');
            default -> false;
        };
    }

    private boolean sign(List<Node> content) {
        Position at = in.position();
        if (in.take("<>")) {
            content.add(new Mark(at, Mark.Kind.GLUE));
        } else if (in.sees("{")) {
            boolean wasInTag = inTag;
            content.add(in.nested(braces::logic));
            if (!wasInTag) {
                endTag(content);
            }
        } else if (in.sees("#")) {
            if (inString) {
                throw in.fault(Message.of("syntax.tagInString"));
            }
            in.takeSpaced("#");
            endTag(content);
            content.add(new Mark(at, Mark.Kind.BEGIN_TAG));
            inTag = true;
        } else {
            return false;
        }
        return true;
    }

    private void endTag(List<Node> content) {
        if (inTag) {
            content.add(new Mark(in.position(), Mark.Kind.END_TAG));
            inTag = false;
        }
    }

    /** Replaces the spaces at the end of the last words. */
    private void trimEnd(List<Node> content, String with) {
        if (!content.isEmpty() && content.get(content.size() - 1) instanceof Node.Text last) {
            int end = last.text().length();
            while (end > 0 && (last.text().charAt(end - 1) == ' ' || last.text().charAt(end - 1) == '\t')) {
                end--;
            }
            if (end == 0 && with.isEmpty()) {
                content.remove(content.size() - 1);
            } else if (!last.text().substring(end).equals(with)) {
                content.set(
                        content.size() - 1,
                        new Node.Text(last.at(), in.shared(last.text().substring(0, end) + with)));
            }
        }
    }
}
