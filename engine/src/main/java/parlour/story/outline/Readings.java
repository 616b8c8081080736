package parlour.story.outline;

import java.util.ArrayList;
import java.util.List;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;

/** Reads words out of the syntax tree without playing it. */
final class Readings {
    private static final int LONGEST_TAG = 2000;

    private Readings() {}

    /** The lines of some nodes that are not blank, without their tags, taking the first way through anything in braces. */
    static List<String> prose(List<Node> nodes) {
        List<String> pieces = new ArrayList<>();
        addProse(nodes, pieces);
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= pieces.size(); end++) {
            if (end == pieces.size() || pieces.get(end).equals("\n")) {
                // An escaped line break can lie within a piece.
                for (String line : joined(pieces.subList(start, end)).split("\n", -1)) {
                    if (!line.isBlank()) {
                        lines.add(line.strip());
                    }
                }
                start = end + 1;
            }
        }
        return List.copyOf(lines);
    }

    /** The words that a choice offers, read in the same way. */
    static String offer(Node.Choice choice) {
        List<String> pieces = new ArrayList<>();
        addProse(choice.start(), pieces);
        addProse(choice.own(), pieces);
        return joined(pieces).strip();
    }

    /** Most lines are one piece, which the outline then shares with the program. */
    private static String joined(List<String> pieces) {
        return pieces.size() == 1 ? pieces.get(0) : String.join("", pieces);
    }

    private static void addProse(List<Node> nodes, List<String> pieces) {
        boolean inTag = false;
        for (Node node : nodes) {
            if (node instanceof Node.Mark mark) {
                inTag = mark.kind() == Node.Mark.Kind.BEGIN_TAG || (inTag && mark.kind() == Node.Mark.Kind.GLUE);
                if (mark.kind() == Node.Mark.Kind.NEWLINE) {
                    pieces.add("\n");
                }
            } else if (node instanceof Node.Choice choice) {
                addProse(choice.start(), pieces);
                addProse(choice.after(), pieces);
            } else if (!inTag) {
                if (!said(node).isEmpty()) {
                    pieces.add(said(node));
                }
                List<List<Node>> ways = ways(node);
                for (int way = 0; way < ways.size() && (way == 0 || isBlock(ways.get(way))); way++) {
                    addProse(ways.get(way), pieces);
                }
            }
        }
    }

    /** Every wording that the nodes of a tag can give, within a limit. */
    static List<String> of(List<Node> nodes) {
        if (nodes.size() == 1 && nodes.get(0) instanceof Node.Text fixed) {
            return List.of(fixed.text());
        }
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
