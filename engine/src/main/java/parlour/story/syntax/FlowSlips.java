package parlour.story.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
        boolean[] chooses = new boolean[1];
        Stream.concat(Stream.of(top), top.stitches().stream())
                .filter(flow -> !chooses[0])
                .forEach(flow -> Trees.walk(flow.body(), node -> {
                    chooses[0] |= node instanceof Node.Choice;
                    if (node instanceof Node.Text text
                            && !chooses[0]
                            && text.text().length() > 2
                            && text.text().charAt(0) <= '2') {
                        texts.add(text);
                    }
                }));
        for (int at = 1; at < texts.size() && !chooses[0]; at++) {
            Node.Text one = texts.get(at - 1);
            if (one.text().matches("1[.)] .*") && texts.get(at).text().matches("2[.)] .*")) {
                diagnostics.warning(one.at(), Message.of("syntax.slip.list"));
                return;
            }
        }
    }
}
