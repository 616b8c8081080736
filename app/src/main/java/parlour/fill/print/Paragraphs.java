package parlour.fill.print;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;

/** Cuts a story at its spaces. */
final class Paragraphs {
    /** What comes before a cluster. */
    enum Break {
        SPACE,
        LINE,
        PARAGRAPH
    }

    /** Pieces with no space between them, such as a blank and its comma, which stay together if they can. */
    record Cluster(Break before, List<Piece> pieces) {}

    private static final Pattern SPACE_OR_WORD = Pattern.compile("(\\s++)|\\S++");

    private final List<Cluster> clusters = new ArrayList<>();
    private long lineEnds = 2;
    private boolean spaced = true;

    private Paragraphs() {}

    static List<Cluster> of(FilledStory story) {
        Paragraphs cut = new Paragraphs();
        for (Piece piece : story.reflowed().pieces()) {
            if (piece instanceof Piece.Text) {
                cut.addText(piece.text());
            } else {
                cut.add(piece);
            }
        }
        return cut.clusters;
    }

    private void addText(String text) {
        for (Matcher match = SPACE_OR_WORD.matcher(text); match.find(); ) {
            if (match.start(1) >= 0) {
                spaced = true;
                lineEnds += (match.group() + " ").lines().count() - 1;
            } else {
                add(new Piece.Text(match.group()));
            }
        }
    }

    private void add(Piece piece) {
        if (spaced) {
            Break before = lineEnds > 1 ? Break.PARAGRAPH : lineEnds == 1 ? Break.LINE : Break.SPACE;
            clusters.add(new Cluster(before, new ArrayList<>()));
        }
        clusters.get(clusters.size() - 1).pieces().add(piece);
        spaced = false;
        lineEnds = 0;
    }
}
