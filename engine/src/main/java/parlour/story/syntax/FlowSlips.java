package parlour.story.syntax;

import java.util.ArrayList;
import java.util.List;
import parlour.text.Message;
import parlour.text.Position;

/** Warns of slips that show only across several lines, and so are looked for in the tree. {@link Slips} has the rest. */
final class FlowSlips {
    private FlowSlips() {}

    /** In ink, glue that meets a tag before any words lasts for the rest of the turn. */
    static void findTagsAfterGlue(Script.Flow flow, Diagnostics diagnostics) {
        Position[] glue = new Position[1];
        Trees.walk(flow.body(), node -> {
            if (node instanceof Node.Mark mark) {
                if (mark.kind() == Node.Mark.Kind.BEGIN_TAG && glue[0] != null) {
                    diagnostics.warning(glue[0], Message.of("syntax.tagAfterGlue"));
                } else if (mark.kind() == Node.Mark.Kind.GLUE) {
                    glue[0] = mark.at();
                }
            } else if (!(node instanceof Node.Assign
                    || (node instanceof Node.Text text && text.text().isBlank()))) {
                glue[0] = null;
            }
        });
        flow.stitches().forEach(stitch -> findTagsAfterGlue(stitch, diagnostics));
    }

    /** In a story with no choices at all, a numbered list was meant to be some. */
    static void findListedChoices(Script.Flow top, Diagnostics diagnostics) {
        List<Node.Text> texts = new ArrayList<>();
        if (hasChoice(top, texts)) {
            return;
        }
        for (int at = 1; at < texts.size(); at++) {
            Node.Text one = texts.get(at - 1);
            if (one.text().matches("1[.)] .*") && texts.get(at).text().matches("2[.)] .*")) {
                diagnostics.warning(one.at(), Message.of("syntax.slip.list"));
                return;
            }
        }
    }

    /** Whether a flow or one inside it has a choice. On the way, it gathers the texts that may start with 1 or 2. */
    private static boolean hasChoice(Script.Flow flow, List<Node.Text> texts) {
        boolean[] found = new boolean[1];
        Trees.walk(flow.body(), node -> {
            found[0] |= node instanceof Node.Choice;
            if (node instanceof Node.Text text
                    && text.text().length() > 2
                    && text.text().charAt(0) <= '2') {
                texts.add(text);
            }
        });
        return found[0] || flow.stitches().stream().anyMatch(inner -> hasChoice(inner, texts));
    }
}
