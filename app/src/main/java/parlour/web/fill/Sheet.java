package parlour.web.fill;

import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Line;
import parlour.fill.FilledStory.Piece;
import parlour.fill.FilledStory.Start;

/** Lays a story out for the paper sheet, so that a browser breaks its lines only where a person would. */
public final class Sheet {
    /** About as much handwriting as fits across a phone. */
    private static final int FITS_ON_A_RULE = 18;

    private static final Pattern LETTER = Pattern.compile("\\X");
    private static final Pattern TOUCHING_END = Pattern.compile("(?<!\\S)\\S{1,8}\\z");
    private static final Pattern TOUCHING_START = Pattern.compile("\\S{1,8}+(?!\\S)");

    /**
     * One step of a reveal.
     *
     * @param rest the author's words after the last answer
     */
    public record Row(Start start, List<Written> answers, String rest, boolean newest) {}

    /**
     * An answer and the author's words that lead up to it.
     *
     * @param overflow the start of a long answer, which may wrap like other text
     * @param opening what touches the answer in front, such as a quotation mark, and must stay on its line
     * @param closing what touches it behind
     */
    public record Written(String lead, String overflow, String opening, String word, String caption, String closing) {}

    private Sheet() {}

    /** The first {@code shown} lines of a story in paragraphs, with who gave each word if that is known. */
    public static List<List<Row>> paragraphs(FilledStory story, List<String> givenBy, int shown) {
        List<List<Row>> paragraphs = new ArrayList<>();
        List<Line> lines = story.lines();
        for (int i = 0; i < Math.min(shown, lines.size()); i++) {
            if (lines.get(i).start() == Start.PARAGRAPH) {
                paragraphs.add(new ArrayList<>());
            }
            paragraphs.get(paragraphs.size() - 1).add(row(lines.get(i), givenBy, i == shown - 1));
        }
        return paragraphs;
    }

    private static Row row(Line line, List<String> givenBy, boolean newest) {
        List<Written> answers = new ArrayList<>();
        List<Piece> pieces = line.pieces();
        String lead = pieces.get(0) instanceof Piece.Text first ? first.text() : "";
        for (int i = 0; i < pieces.size(); i++) {
            if (pieces.get(i) instanceof Piece.Word word) {
                String next = i + 1 < pieces.size() && pieces.get(i + 1) instanceof Piece.Text text ? text.text() : "";
                Matcher closing = TOUCHING_START.matcher(next);
                int closed = closing.lookingAt() ? closing.end() : 0;
                answers.add(written(lead, word, givenBy, next.substring(0, closed)));
                lead = next.substring(closed);
            }
        }
        return new Row(line.start(), answers, lead, newest);
    }

    private static Written written(String lead, Piece.Word word, List<String> givenBy, String closing) {
        int cut = startOfLastRule(word.text());
        Matcher opening = TOUCHING_END.matcher(lead);
        int opened = cut == 0 && opening.find() ? opening.start() : lead.length();
        String giver = word.question() < givenBy.size() ? givenBy.get(word.question()) : "";
        return new Written(
                lead.substring(0, opened),
                word.text().substring(0, cut),
                lead.substring(opened),
                word.text().substring(cut),
                word.blank().caption() + (giver.isEmpty() ? "" : " · " + giver),
                closing);
    }

    /** Cutting right-to-left writing would swap its halves, so that wraps inside its own blank instead. */
    private static int startOfLastRule(String answer) {
        if (answer.length() <= FITS_ON_A_RULE || Bidi.requiresBidi(answer.toCharArray(), 0, answer.length())) {
            return 0;
        }
        int earliest = answer.length() - FITS_ON_A_RULE / 2;
        int space = answer.lastIndexOf(' ');
        if (space >= answer.length() - FITS_ON_A_RULE) {
            return space + 1;
        }
        // The cut falls between whole letters, never inside an emoji or before an accent.
        return LETTER.matcher(answer)
                .results()
                .mapToInt(letter -> letter.start())
                .filter(start -> start <= earliest)
                .max()
                .orElse(0);
    }
}
