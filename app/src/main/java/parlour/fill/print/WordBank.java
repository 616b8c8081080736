package parlour.fill.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Words to choose from, shuffled, each on a little card. */
final class WordBank {
    private static final Pen PEN = Pen.TEXT.scaled(0.9f);
    private static final float HEADING = 34;
    private static final float CARD = 20;
    private static final float GAP = 6;
    private static final float PADDING = 8;

    private record Card(String word, float x, float width) {}

    private final Pages pages;
    private final List<List<Card>> rows = new ArrayList<>();

    WordBank(Pages pages, List<String> words, RandomGenerator random) throws IOException {
        this.pages = pages;
        float x = pages.width();
        for (String word : shuffled(words, random)) {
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
        pages.write(0, HEADING - 9, "Word bank", Pen.LABEL);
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

    /** Never in the order of the blanks, which would give the answers away. */
    private static List<String> shuffled(List<String> words, RandomGenerator random) {
        List<String> shuffled = new ArrayList<>(words);
        for (int i = shuffled.size() - 1; i > 0; i--) {
            Collections.swap(shuffled, i, random.nextInt(i + 1));
        }
        if (shuffled.equals(words)) {
            Collections.rotate(shuffled, 1);
        }
        return shuffled;
    }
}
