package parlour.story.outline;

import java.util.ArrayList;
import java.util.List;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;

/** Reads words out of the syntax tree without playing it. */
final class Readings {
    private static final int LONGEST_TAG = 2000;

    private Readings() {}

    /** The words of some nodes without their tags, taking the first way through anything in braces. */
    static void appendProse(List<Node> nodes, StringBuilder words) {
        boolean inTag = false;
        for (Node node : nodes) {
            if (node instanceof Node.Mark mark) {
                inTag = mark.kind() == Node.Mark.Kind.BEGIN_TAG || (inTag && mark.kind() == Node.Mark.Kind.GLUE);
                words.append(mark.kind() == Node.Mark.Kind.NEWLINE ? "\n" : "");
            } else if (node instanceof Node.Choice choice) {
                appendProse(choice.start(), words);
                appendProse(choice.after(), words);
            } else if (!inTag) {
                words.append(said(node));
                List<List<Node>> ways = ways(node);
                for (int way = 0; way < ways.size() && (way == 0 || isBlock(ways.get(way))); way++) {
                    appendProse(ways.get(way), words);
                }
            }
        }
    }

    /** Every wording that the nodes of a tag can give, within a limit. */
    static List<String> of(List<Node> nodes) {
        List<String> readings = List.of("");
        for (Node node : nodes) {
            List<String> pieces = ways(node).isEmpty()
                    ? List.of(said(node))
                    : ways(node).stream().flatMap(way -> of(way).stream()).toList();
            List<String> longer = new ArrayList<>();
            for (String start : readings) {
                for (int piece = 0; piece < pieces.size() && longer.size() < WrittenTag.MOST_READINGS; piece++) {
                    longer.add(start.length() > LONGEST_TAG ? start : start + pieces.get(piece));
                }
            }
            readings = longer;
        }
        return readings;
    }

    /** The contents that something in braces chooses between, with an empty one if it may choose none. */
    static List<List<Node>> ways(Node node) {
        List<List<Node>> ways = new ArrayList<>();
        if (node instanceof Node.Conditional conditional) {
            conditional.branches().forEach(branch -> ways.add(branch.content()));
            if (conditional.branches().get(ways.size() - 1).test() != null) {
                ways.add(List.of());
            }
        } else if (node instanceof Node.Sequence sequence) {
            ways.addAll(sequence.parts());
            if (sequence.ending() == Node.Sequence.Ending.ONCE) {
                ways.add(List.of());
            }
        }
        return ways;
    }

    private static boolean isBlock(List<Node> way) {
        return !way.isEmpty() && way.get(0) instanceof Node.Mark mark && mark.kind() == Node.Mark.Kind.NEWLINE;
    }

    private static String said(Node node) {
        if (node instanceof Node.Print print) {
            return WrittenTag.printed(print.value() instanceof Expr.Name name ? name.name() : "");
        }
        return node instanceof Node.Text text ? text.text() : "";
    }
}
