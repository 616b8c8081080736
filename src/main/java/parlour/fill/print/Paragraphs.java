package parlour.fill.print;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;

/** Cuts a story at its spaces, and decides which of its line breaks were meant. */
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
    private static final Pattern OPENS_ITEM = Pattern.compile("[-*•]|\\d+[.)]");

    /** A line of verse or of a list is shorter than this. One that was wrapped by an editor is longer. */
    private static final int WRAPPED_LINE = 55;

    private static final int LETTERS_IN_A_BLANK = 6;

    private final List<Cluster> clusters = new ArrayList<>();
    private long lineEnds = 2;
    private boolean spaced = true;
    private int lineLength;
    private boolean midSentence;

    private Paragraphs() {}

    /** The clusters of a story, less a first line that only repeats its title. */
    static List<Cluster> of(FilledStory story) {
        Paragraphs cut = new Paragraphs();
        boolean first = true;
        for (Piece piece : story.pieces()) {
            if (piece instanceof Piece.Text) {
                cut.addText(first ? withoutTitle(piece.text(), story.title()) : piece.text());
            } else {
                cut.add(piece);
            }
            first = false;
        }
        return cut.clusters;
    }

    private static String withoutTitle(String text, String title) {
        String start = text.stripLeading();
        boolean repeats = start.startsWith(title + "\n") || start.startsWith(title + "\r");
        return repeats ? start.substring(title.length()) : text;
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
        String text = piece.text();
        boolean isBlank = piece instanceof Piece.Word;
        if (spaced) {
            boolean carriesOn = midSentence
                    ? !OPENS_ITEM.matcher(text).matches()
                    : !isBlank && Character.isLowerCase(text.charAt(0));
            boolean wrapped = lineLength >= WRAPPED_LINE && carriesOn;
            Break before = lineEnds > 1 ? Break.PARAGRAPH : lineEnds == 1 && !wrapped ? Break.LINE : Break.SPACE;
            clusters.add(new Cluster(before, new ArrayList<>()));
            lineLength = lineEnds > 0 ? 0 : lineLength + 1;
        }
        clusters.get(clusters.size() - 1).pieces().add(piece);
        lineLength += isBlank ? LETTERS_IN_A_BLANK : text.length();
        midSentence = isBlank || Character.isLetter(text.charAt(text.length() - 1));
        spaced = false;
        lineEnds = 0;
    }
}
