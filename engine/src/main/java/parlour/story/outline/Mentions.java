package parlour.story.outline;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;
import parlour.story.syntax.SpanTable;
import parlour.story.syntax.Trees;

/** Gathers the names that diverts and logic use. */
final class Mentions {
    private final SpanTable spans;
    private final List<Mention> found = new ArrayList<>();

    Mentions(SpanTable spans) {
        this.spans = spans;
    }

    /** Each once: {@code x += 1} both reads and sets the one {@code x} that is written. */
    List<Mention> found() {
        return found.stream().distinct().toList();
    }

    void addAll(List<Node> content) {
        Trees.walk(content, this::add);
    }

    void add(@Nullable Expr value) {
        if (value instanceof Expr.Name name) {
            found.add(new Mention(name.name(), spans.of(name)));
        } else if (value instanceof Expr.Target target) {
            found.add(new Mention(target.name(), spans.of(target)));
        } else if (value instanceof Expr.Items items && items.names().size() == 1) {
            found.add(new Mention(items.names().get(0), spans.of(items)));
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

    private void add(Node node) {
        if (node instanceof Node.Divert divert) {
            if (!divert.target().isEmpty()) {
                found.add(new Mention(divert.target(), spans.of(divert)));
            }
            divert.arguments().forEach(this::add);
        } else if (node instanceof Node.Assign assign) {
            found.add(new Mention(assign.variable(), spans.of(assign)));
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
