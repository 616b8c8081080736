package parlour.story.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.story.syntax.Node.Branch;
import parlour.story.syntax.Node.Sequence.Ending;
import parlour.text.Message;
import parlour.text.Position;

/** Reads what is in braces: a value, a conditional or a sequence, on one line or many. */
final class BraceParser {
    /** The kinds of sequence, in the order of their signs: $, &amp;, ! and ~. */
    private static final List<String> KINDS = List.of("stopping", "cycle", "once", "shuffle");

    private final Cursor in;
    private final TextParser text;
    private final Supplier<List<Node>> blockLines;

    /** What went wrong where an expression was tried. Trying again at each level would take exponential time. */
    private final Map<Integer, SyntaxFault> notExpressions = new HashMap<>();

    BraceParser(Cursor in, TextParser text, Supplier<List<Node>> blockLines) {
        this.in = in;
        this.text = text;
        this.blockLines = blockLines;
    }

    /** Reads from an opening brace to its closing one. */
    Node logic() {
        int open = in.offset;
        Position at = in.position();
        in.takeSpaced("{");
        Node logic = inside(at, open);
        in.skipSpaces();
        if (in.take("}")) {
            return logic;
        } else if (in.peek() == '\n' || !in.position().equals(at)) {
            throw unclosed(open);
        }
        throw in.expected(Message.of("syntax.want.brace"));
    }

    private static SyntaxFault unclosed(int open) {
        return new SyntaxFault(open, Message.of("syntax.unclosed"), false);
    }

    private Node inside(Position at, int open) {
        Set<String> kinds = sequenceKinds();
        if (!kinds.isEmpty()) {
            return sequence(at, kinds, in.takeNewline() ? blockParts() : inlineParts());
        } else if (in.takeNewline()) {
            return conditions(at, open);
        }
        int start = in.offset;
        Expr value = attempt(":}");
        if (value != null && in.take(":")) {
            return in.takeNewline() ? blockConditional(at, value) : inlineConditional(at, value);
        } else if (value != null) {
            return new Node.Print(at, value);
        }
        SyntaxFault whyNot = Objects.requireNonNull(notExpressions.get(start));
        List<List<Node>> parts = inlineParts();
        if (parts.size() > 1) {
            return sequence(at, Set.of(), parts);
        }
        String inside = in.since(start).strip();
        if (inside.startsWith("if ")) {
            throw new SyntaxFault(open, Message.of("syntax.noIf"), false);
        }
        throw in.peek() == '\n' && !inside.endsWith(":") ? unclosed(open) : whyNot;
    }

    /** Reads an expression if one is here and one of some signs follows it; otherwise reads nothing. */
    private @Nullable Expr attempt(String followers) {
        int start = in.offset;
        if (notExpressions.containsKey(start)) {
            return null;
        }
        List<ExpressionParser.Doubt> doubts = text.expressions.doubts;
        int doubtsBefore = doubts.size();
        try {
            Expr value = text.expressions.expression();
            // Ink reads {a || b} as a sequence with an empty middle.
            if (followers.indexOf(in.peek()) < 0 || (in.peek() == '}' && hasBar(in.since(start)))) {
                throw in.expected(Message.of("syntax.want.braceOrColon"));
            }
            return value;
        } catch (SyntaxFault fault) {
            if (fault.fatal) {
                throw fault;
            }
            notExpressions.put(start, fault);
            doubts.subList(doubtsBefore, doubts.size()).clear();
            in.offset = start;
            return null;
        }
    }

    private static boolean hasBar(String source) {
        int depth = 0;
        for (int at = 0; at < source.length(); at++) {
            char c = source.charAt(at);
            if (c == '|' && depth == 0 && source.charAt(Math.max(0, at - 1)) != '\\') {
                return true;
            }
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        }
        return false;
    }

    private Set<String> sequenceKinds() {
        Set<String> kinds = new HashSet<>();
        int start = in.offset;
        for (int sign; (sign = "$&!~ ".indexOf(in.peek())) >= 0; in.offset++) {
            if (sign < KINDS.size()) {
                kinds.add(KINDS.get(sign));
            }
        }
        if (kinds.isEmpty()) {
            KINDS.stream().filter(in::takeWord).forEach(kinds::add);
            KINDS.stream().filter(in::takeWord).forEach(kinds::add);
            if (kinds.isEmpty() || !in.take(":")) {
                in.offset = start;
                return Set.of();
            }
        }
        return kinds;
    }

    private Node sequence(Position at, Set<String> kinds, List<List<Node>> parts) {
        boolean shuffled = kinds.contains("shuffle");
        if (kinds.size() > (shuffled ? 2 : 1)) {
            throw in.fault(Message.of("syntax.sequenceKinds"));
        } else if (parts.isEmpty()) {
            throw in.fault(Message.of("syntax.emptySequence"));
        }
        Ending ending = kinds.contains("cycle") || (shuffled && kinds.size() == 1) ? Ending.CYCLE : Ending.STOPPING;
        return new Node.Sequence(at, kinds.contains("once") ? Ending.ONCE : ending, shuffled, List.copyOf(parts));
    }

    private List<List<Node>> inlineParts() {
        List<List<Node>> parts = new ArrayList<>();
        do {
            parts.add(List.copyOf(text.mixed()));
        } while (in.take("|"));
        return parts;
    }

    private List<List<Node>> blockParts() {
        List<List<Node>> parts = new ArrayList<>();
        while (takeDash()) {
            parts.add(block());
        }
        return parts;
    }

    private Node inlineConditional(Position at, Expr condition) {
        List<List<Node>> parts = inlineParts();
        if (parts.size() > 2) {
            throw in.fault(Message.of("syntax.manyParts", parts.size()));
        }
        Branch then = new Branch(at, condition, parts.get(0));
        return new Node.Conditional(
                at, null, parts.size() == 1 ? List.of(then) : List.of(then, new Branch(at, null, parts.get(1))));
    }

    /** Braces with nothing on their first line hold a condition on each branch. */
    private Node conditions(Position at, int open) {
        List<Branch> branches = branches(new HashSet<>());
        if (branches.stream().allMatch(branch -> branch.test() == null)) {
            throw in.sees("}") || !branches.isEmpty()
                    ? new SyntaxFault(open, Message.of("syntax.noCondition"), false)
                    : unclosed(open);
        }
        return new Node.Conditional(at, null, requireElseLast(branches, open));
    }

    private Node blockConditional(Position at, Expr subject) {
        int start = in.offset - 1;
        List<Node> opening = block();
        Set<Integer> elses = new HashSet<>();
        List<Branch> branches = branches(elses);
        if (opening.size() > 1 || branches.isEmpty() || elses.contains(0)) {
            branches.add(0, new Branch(at, subject, opening));
            if (branches.size() > 1 && branches.get(1).test() != null) {
                throw new SyntaxFault(start, Message.of("syntax.onlyElse"), false);
            }
        } else if (branches.get(0).test() == null) {
            branches.set(0, new Branch(at, subject, branches.get(0).content()));
            if (branches.size() == 2) {
                branches.set(
                        1,
                        new Branch(branches.get(1).at(), null, branches.get(1).content()));
            }
        } else {
            return new Node.Conditional(at, subject, requireElseLast(branches, start));
        }
        if (branches.size() > 2) {
            throw new SyntaxFault(start, Message.of("syntax.manyBranches"), false);
        }
        return new Node.Conditional(at, null, branches);
    }

    private static List<Branch> requireElseLast(List<Branch> branches, int open) {
        if (branches.subList(0, branches.size() - 1).stream().anyMatch(branch -> branch.test() == null)) {
            throw new SyntaxFault(open, Message.of("syntax.elseLast"), false);
        }
        return branches;
    }

    /** Reads branches that start with dashes, noting the index of each that is marked "else". */
    private List<Branch> branches(Set<Integer> elses) {
        List<Branch> branches = new ArrayList<>();
        while (takeDash()) {
            Position at = in.position();
            int start = in.offset;
            Expr test = null;
            if (in.takeWord("else") && in.take(":")) {
                elses.add(branches.size());
            } else {
                in.offset = start;
                test = attempt(":");
                in.offset += test == null ? 0 : 1;
            }
            branches.add(new Branch(at, test, block()));
        }
        return branches;
    }

    /** The lines of one branch or part, which starts a new line of the story. */
    private List<Node> block() {
        List<Node> content = new ArrayList<>(List.of(new Node.Mark(in.position(), Node.Mark.Kind.NEWLINE)));
        content.addAll(blockLines.get());
        return List.copyOf(content);
    }

    private boolean takeDash() {
        in.skipBlankLines();
        return !in.sees("->") && in.takeSpaced("-");
    }
}
