package parlour.story.outline;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;
import parlour.story.syntax.SpanTable;
import parlour.story.syntax.Trees;

/** Gathers the names that diverts and logic use. */
final class Mentions {
    private final SpanTable spans;
    private final List<Mention> found = new ArrayList<>();

    /** In each file, where those start: {@code x += 1} both reads and sets one {@code x}, and a file may be included twice. */
    private final Map<String, BitSet> starts = new HashMap<>();

    Mentions(SpanTable spans) {
        this.spans = spans;
    }

    /** Each once. */
    List<Mention> found() {
        return List.copyOf(found);
    }

    /** Gathers from some content, and gives the mentions that are the targets of its diverts. */
    List<Mention> addAll(List<Node> content) {
        List<Mention> diverts = new ArrayList<>();
        Trees.walk(content, node -> add(node, diverts));
        return List.copyOf(diverts);
    }

    void add(@Nullable Expr value) {
        if (value instanceof Expr.Name name) {
            note(name.name(), name);
        } else if (value instanceof Expr.Target target) {
            note(target.name(), target);
        } else if (value instanceof Expr.Items items && items.names().size() == 1) {
            note(items.names().get(0), items);
        } else if (value instanceof Expr.Quoted quoted) {
            addAll(quoted.content());
        } else if (value instanceof Expr.Call call) {
            for (Expr argument : call.arguments()) {
                add(argument);
            }
        } else if (value instanceof Expr.Unary unary) {
            add(unary.operand());
        } else if (value instanceof Expr.Chain chain) {
            add(chain.first());
            for (Expr.Link link : chain.rest()) {
                add(link.operand());
            }
        }
    }

    private Mention note(String name, Object part) {
        Mention mention = new Mention(name, spans.of(part));
        BitSet seen = starts.computeIfAbsent(mention.span().file(), file -> new BitSet());
        if (!seen.get(mention.span().start())) {
            seen.set(mention.span().start());
            found.add(mention);
        }
        return mention;
    }

    private void add(Node node, List<Mention> diverts) {
        if (node instanceof Node.Divert divert) {
            if (!divert.target().isEmpty()) {
                diverts.add(note(divert.target(), divert));
            }
            divert.arguments().forEach(this::add);
        } else if (node instanceof Node.Assign assign) {
            note(assign.variable(), assign);
            add(assign.value());
        } else if (node instanceof Node.Print print) {
            add(print.value());
        } else if (node instanceof Node.Evaluate evaluate) {
            add(evaluate.call());
        } else if (node instanceof Node.Return leave) {
            add(leave.value());
        } else if (node instanceof Node.Choice choice) {
            add(choice.condition());
        } else if (node instanceof Node.Conditional conditional) {
            add(conditional.subject());
            conditional.branches().forEach(branch -> add(branch.test()));
        }
    }
}
