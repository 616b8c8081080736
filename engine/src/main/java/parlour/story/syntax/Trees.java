package parlour.story.syntax;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ways to look through a syntax tree. */
public final class Trees {
    private Trees() {}

    /** Gives each node to a visitor, and each node inside its branches, parts and choice text. */
    public static void walk(List<Node> content, Consumer<Node> visitor) {
        for (Node node : content) {
            visitor.accept(node);
            if (node instanceof Node.Conditional conditional) {
                for (Node.Branch branch : conditional.branches()) {
                    walk(branch.content(), visitor);
                }
            } else if (node instanceof Node.Sequence sequence) {
                for (List<Node> part : sequence.parts()) {
                    walk(part, visitor);
                }
            } else if (node instanceof Node.Choice choice) {
                walk(choice.start(), visitor);
                walk(choice.own(), visitor);
                walk(choice.after(), visitor);
            }
        }
    }

    /** Whether a line of logic calls a function anywhere. */
    static boolean hasCall(Node logic) {
        if (logic instanceof Node.Assign assign) {
            return hasCall(assign.value());
        } else if (logic instanceof Node.Return leave) {
            return hasCall(leave.value());
        } else if (logic instanceof Node.Print print) {
            return hasCall(print.value());
        } else if (logic instanceof Node.Conditional conditional) {
            return conditional.branches().stream()
                    .anyMatch(branch -> hasCall(branch.test()) || anyHasCall(branch.content()));
        } else if (logic instanceof Node.Sequence sequence) {
            return sequence.parts().stream().anyMatch(Trees::anyHasCall);
        }
        return logic instanceof Node.Evaluate;
    }

    private static boolean anyHasCall(List<Node> content) {
        for (Node node : content) {
            if (hasCall(node)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasCall(@Nullable Expr value) {
        if (value instanceof Expr.Unary unary) {
            return hasCall(unary.operand());
        } else if (value instanceof Expr.Quoted quoted) {
            return anyHasCall(quoted.content());
        } else if (value instanceof Expr.Chain chain) {
            for (Expr.Link link : chain.rest()) {
                if (hasCall(link.operand())) {
                    return true;
                }
            }
            return hasCall(chain.first());
        }
        return value instanceof Expr.Call;
    }
}
