package parlour.fill.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import parlour.pdf.Pages;
import parlour.pdf.Pen;
import parlour.text.Language;

/** Words to choose from, each on a little card. */
final class WordBank {
    private static final Pen PEN = Pen.TEXT.scaled(0.9f);
    private static final float HEADING = 34;
    private static final float CARD = 20;
    private static final float GAP = 6;
    private static final float PADDING = 8;

    private record Card(String word, float x, float width) {}

    private final Pages pages;
    private final String heading;
    private final List<List<Card>> rows = new ArrayList<>();

    WordBank(Pages pages, List<String> words, Language language) throws IOException {
        this.heading = language.say("cloze.bank");
        this.pages = pages;
        float x = pages.width();
        for (String word : words) {
            String shown = pages.clip(word, PEN, pages.width() - 2 * PADDING);
            float width = pages.measure(shown, PEN) + 2 * PADDING;
            if (x + width > pages.width()) {
                rows.add(new ArrayList<>());
                x = 0;
            }
            rows.get(rows.size() - 1).add(new Card(shown, x, width));
            x += width + GAP;
        }
    }

    /** The height that it takes: none if it has no words. */
    float height() {
        return rows.isEmpty() ? 0 : HEADING + rows.size() * (CARD + GAP);
    }

    void write() throws IOException {
        if (rows.isEmpty()) {
            return;
        }
        pages.need(Math.min(height() - 1, HEADING + 4 * (CARD + GAP)));
        pages.write(0, HEADING - 9, heading, Pen.LABEL);
        pages.down(HEADING);
        for (List<Card> row : rows) {
            pages.need(CARD);
            for (Card card : row) {
                pages.box(card.x(), card.width(), CARD);
                pages.write(card.x() + PADDING, 14, card.word(), PEN);
            }
            pages.down(CARD + GAP);
        }
    }
}
