package parlour.fill.page;

import java.util.List;
import java.util.regex.Pattern;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Line;
import parlour.fill.FilledStory.Piece;
import parlour.fill.FilledStory.Start;
import parlour.text.HtmlWriter;
import parlour.text.Language;

/** A story on its sheet of paper, set so that a browser breaks its lines only where a person would. See sheet.css. */
public final class SheetHtml {
    /** Writes one blank of a sheet. */
    @FunctionalInterface
    interface BlankWriter {
        /** The text is the answer, less any start of it that has been set to wrap. */
        void write(HtmlWriter html, Piece.Word word, String text);
    }

    /** About as much handwriting as fits across a phone. */
    private static final int FITS_ON_A_RULE = 18;

    private static final Pattern RIGHT_TO_LEFT = Pattern.compile("[\\u0590-\\u08FF\\uFB1D-\\uFDFF\\uFE70-\\uFEFC]");
    private static final int TOUCHING = 8;
    private static final int JOINER = 0x200D;

    private final HtmlWriter html;
    private final BlankWriter blanks;
    private final boolean wrapsAnswers;

    private SheetHtml(HtmlWriter html, BlankWriter blanks, boolean wrapsAnswers) {
        this.html = html;
        this.blanks = blanks;
        this.wrapsAnswers = wrapsAnswers;
    }

    /** A whole story. A blank that is still empty is numbered, for a worksheet. */
    public static String of(FilledStory story, Language reader) {
        return of(story, List.of(), Integer.MAX_VALUE, reader);
    }

    /** The first {@code shown} lines of a story, with who gave each word if that is known. */
    public static String of(FilledStory story, List<String> givenBy, int shown, Language reader) {
        HtmlWriter html = new HtmlWriter();
        BlankWriter handwritten = (into, word, text) -> {
            String giver = word.question() < givenBy.size() ? givenBy.get(word.question()) : "";
            String caption = (text.isEmpty() ? (word.question() + 1) + ". " : "")
                    + word.blank().caption(reader)
                    + (giver.isEmpty() ? "" : " · " + giver);
            into.open("span", "class", text.isEmpty() ? "blank empty" : "blank")
                    .element("bdi", text, "class", "pen")
                    .element("small", caption, "aria-hidden", "true")
                    .close();
        };
        new SheetHtml(html, handwritten, true).write(story, shown);
        return html.toString();
    }

    /** Writes a story whose blanks are drawn some other way, and whose answers may be secret. */
    static void write(HtmlWriter html, FilledStory story, BlankWriter blanks) {
        new SheetHtml(html, blanks, false).write(story, Integer.MAX_VALUE);
    }

    private void write(FilledStory story, int shown) {
        html.open("article", "class", "sheet", "lang", story.language(), "dir", "auto");
        boolean headed = story.opensWithItsTitle();
        if (!headed && !story.title().isEmpty()) {
            html.element("h2", story.title(), "class", "sheet-title");
        }
        List<Line> lines = story.lines();
        for (int i = 0; i < Math.min(shown, lines.size()); i++) {
            Line line = lines.get(i);
            if (i == 0) {
                html.open(headed ? "h2" : "p", "class", headed ? "sheet-title with-blanks" : null);
            } else if (line.start() == Start.PARAGRAPH) {
                html.close().text("\n").open("p");
            } else {
                (line.start() == Start.LINE ? html.empty("br") : html).text("\n");
            }
            html.open("span", "class", i == shown - 1 ? "newest" : null);
            write(line.pieces());
            html.close();
        }
        if (Math.min(shown, lines.size()) > 0) {
            html.close();
        }
        html.close();
    }

    /** What touches an answer, such as a quotation mark, must stay on its line. The start of a long one may wrap. */
    private void write(List<Piece> pieces) {
        String lead = pieces.get(0) instanceof Piece.Text first ? first.text() : "";
        for (int i = 0; i < pieces.size(); i++) {
            if (pieces.get(i) instanceof Piece.Word word) {
                String next = i + 1 < pieces.size() && pieces.get(i + 1) instanceof Piece.Text text ? text.text() : "";
                int cut = wrapsAnswers ? startOfLastRule(word.text()) : 0;
                int opened = cut == 0 ? lead.length() - touching(lead, lead.length() - 1, -1) : lead.length();
                int closed = touching(next, 0, 1);
                html.text(lead.substring(0, opened));
                if (cut > 0) {
                    html.element("bdi", word.text().substring(0, cut), "class", "pen overflow");
                }
                html.open("span", "class", "unbroken").text(lead.substring(opened));
                blanks.write(html, word, word.text().substring(cut));
                html.text(next.substring(0, closed)).close();
                lead = next.substring(closed);
            }
        }
        html.text(lead);
    }

    /** How many characters at one end of a text come before a space; 0 if they are too many to keep together. */
    private static int touching(String text, int from, int step) {
        int count = 0;
        for (int at = from; at >= 0 && at < text.length() && !Character.isWhitespace(text.charAt(at)); at += step) {
            if (++count > TOUCHING) {
                return 0;
            }
        }
        return count;
    }

    /** Cutting right-to-left writing would swap its halves, so that wraps inside its own blank instead. */
    private static int startOfLastRule(String answer) {
        if (answer.length() <= FITS_ON_A_RULE || RIGHT_TO_LEFT.matcher(answer).find()) {
            return 0;
        }
        int space = answer.lastIndexOf(' ');
        if (space >= answer.length() - FITS_ON_A_RULE) {
            return space + 1;
        }
        int cut = answer.length() - FITS_ON_A_RULE / 2;
        while (cut > 0 && isInsideALetter(answer, cut)) {
            cut--;
        }
        return cut;
    }

    /** An accent, a skin tone, half of a flag or a member of a family belongs to what comes before it. */
    private static boolean isInsideALetter(String text, int offset) {
        int next = text.codePointAt(offset);
        int type = Character.getType(next);
        return Character.isLowSurrogate(text.charAt(offset))
                || next == JOINER
                || text.charAt(offset - 1) == JOINER
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || (next >= 0x1F3FB && next <= 0x1F3FF)
                || (next >= 0x1F1E6 && next <= 0x1F1FF)
                || next >= 0xE0000;
    }
}
