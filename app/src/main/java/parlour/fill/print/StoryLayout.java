package parlour.fill.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;
import parlour.fill.cloze.Cloze;
import parlour.fill.print.Paragraphs.Break;
import parlour.fill.print.Paragraphs.Cluster;
import parlour.pdf.Colour;
import parlour.pdf.Pages;
import parlour.pdf.Pen;
import parlour.text.Language;

/** A story set in rows, with each blank ruled, captioned, and written on if it has an answer. */
final class StoryLayout {
    private static final float CAPTIONED_ROW = 35;
    private static final float NUMBERED_ROW = 31;
    private static final float BASELINE = 22;
    private static final float PARAGRAPH_GAP = 9;
    private static final float EMPTY_BLANK = 112;
    private static final float PADDING = 6;

    /** How much room a child's handwriting takes. */
    private static final float WRITTEN_LETTER = 10;

    private static final List<Float> SCALES = List.of(1.2f, 1.1f, 1f, 0.92f, 0.85f, 0.78f);

    /** A word of the author's or, if it is ruled, all or part of a blank. */
    private record Mark(String text, String caption, boolean ruled, float width) {}

    /**
     * How the blanks are drawn.
     *
     * @param emptyWidth of a rule that is there to be written on
     * @param hinted whether a blank's text is only the start of a word, to be finished on its rule
     */
    private record Ruling(Function<Piece.Word, String> caption, float emptyWidth, boolean hinted, float row) {}

    private record Placed(float x, Mark mark) {}

    private record Row(float gapAbove, List<Placed> marks) {}

    private final Pages pages;
    private final Ruling ruling;
    private final float scale;
    private final List<Row> rows = new ArrayList<>();
    private float x;

    private StoryLayout(Pages pages, List<Cluster> clusters, Ruling ruling, float scale) throws IOException {
        this.ruling = ruling;
        this.pages = pages;
        this.scale = scale;
        float space = pages.measure(" ", Pen.TEXT.scaled(scale));
        for (Cluster cluster : clusters) {
            List<Mark> marks = new ArrayList<>();
            for (Piece piece : cluster.pieces()) {
                marks.addAll(piece instanceof Piece.Word word ? blank(word) : text(piece.text()));
            }
            double width = marks.stream().mapToDouble(Mark::width).sum();
            boolean keepsTogether = width < pages.width() / 2;
            if (cluster.before() != Break.SPACE || (keepsTogether && x + space + width > pages.width())) {
                startRow(cluster.before() == Break.PARAGRAPH && !rows.isEmpty() ? PARAGRAPH_GAP * scale : 0);
            } else {
                x += space;
            }
            marks.forEach(this::place);
        }
    }

    /** Writes a story from the cursor down, as large as leaves {@code reserved} points on this page, if any size does. */
    static void write(Pages pages, FilledStory story, Language reader, float reserved) throws IOException {
        Function<Piece.Word, String> caption = word -> (word.text().isEmpty() ? (word.question() + 1) + ". " : "")
                + word.blank().caption(reader);
        write(pages, story, new Ruling(caption, EMPTY_BLANK, false, CAPTIONED_ROW), reserved);
    }

    /** Writes a cloze likewise, with its gaps numbered and all of one width, or as its key. */
    static void write(Pages pages, Cloze cloze, boolean key) throws IOException {
        List<Piece> pieces = new ArrayList<>();
        int gap = 0;
        for (Piece piece : cloze.passage().pieces()) {
            pieces.add(
                    piece instanceof Piece.Word word
                            ? new Piece.Word(key ? word.text() : cloze.hint(gap), word.blank(), gap++)
                            : piece);
        }
        float width = WRITTEN_LETTER * Math.max(7, Math.min(16, cloze.longestAnswer() + 1));
        Ruling ruling = new Ruling(word -> String.valueOf(word.question() + 1), width, !key, NUMBERED_ROW);
        write(pages, new FilledStory(cloze.passage().title(), pieces), ruling, 0);
    }

    private static void write(Pages pages, FilledStory story, Ruling ruling, float reserved) throws IOException {
        List<Cluster> clusters = Paragraphs.of(story);
        float room = pages.room() - reserved;
        StoryLayout usual = new StoryLayout(pages, clusters, ruling, 1);
        if (usual.height() < 2 * room) {
            for (float scale : SCALES) {
                StoryLayout sized = new StoryLayout(pages, clusters, ruling, scale);
                if (sized.height() <= room) {
                    sized.draw();
                    return;
                }
            }
        }
        usual.draw();
    }

    private double height() {
        return rows.stream()
                .mapToDouble(row -> row.gapAbove() + ruling.row() * scale)
                .sum();
    }

    private List<Mark> text(String word) throws IOException {
        Pen pen = Pen.TEXT.scaled(scale);
        float width = pages.measure(word, pen);
        if (width <= pages.width()) {
            return List.of(new Mark(word, "", false, width));
        }
        List<Mark> marks = new ArrayList<>();
        for (String part : pages.wrap(word, pen, pages.width())) {
            marks.add(new Mark(part, "", false, pages.measure(part, pen)));
        }
        return marks;
    }

    /** A long answer is cut into words whose rules join up, so that it can run on to the next row. */
    private List<Mark> blank(Piece.Word word) throws IOException {
        String caption = pages.clip(ruling.caption().apply(word), captionPen(), pages.width() / 2);
        float least = pages.measure(caption, captionPen()) + PADDING;
        if (word.text().isEmpty() || ruling.hinted()) {
            return List.of(new Mark(word.text(), caption, true, Math.max(least, ruling.emptyWidth() * scale)));
        }
        Pen pen = Pen.ANSWER.scaled(scale);
        float whole = pages.measure(word.text(), pen);
        if (whole <= pages.width() / 3) {
            return List.of(new Mark(word.text(), caption, true, Math.max(least, whole + 2 * PADDING * scale)));
        }
        List<Mark> marks = new ArrayList<>();
        for (String spaced : word.text().split(" ", -1)) {
            for (String part : pages.wrap(spaced, pen, pages.width() * 0.9f)) {
                float width = pages.measure(part, pen) + PADDING * scale;
                marks.add(
                        marks.isEmpty()
                                ? new Mark(part, caption, true, Math.max(least, width))
                                : new Mark(part, "", true, width));
            }
        }
        return marks;
    }

    /** Small print is already as small as a child can read. */
    private Pen captionPen() {
        return Pen.SMALL_PRINT.scaled(Math.max(scale, 0.9f));
    }

    private void place(Mark mark) {
        if (x + mark.width() > pages.width() && x > 0) {
            startRow(0);
        }
        rows.get(rows.size() - 1).marks().add(new Placed(x, mark));
        x += mark.width();
    }

    private void startRow(float gapAbove) {
        rows.add(new Row(gapAbove, new ArrayList<>()));
        x = 0;
    }

    private void draw() throws IOException {
        float baseline = BASELINE * scale;
        for (Row row : rows) {
            pages.down(row.gapAbove());
            pages.need(ruling.row() * scale - 1);
            for (Placed placed : row.marks()) {
                Mark mark = placed.mark();
                if (mark.ruled()) {
                    float centre = placed.x() + mark.width() / 2;
                    pages.rule(placed.x(), placed.x() + mark.width(), baseline + 2, Colour.BLACK);
                    if (ruling.hinted()) {
                        pages.write(placed.x() + 2, baseline, mark.text(), Pen.TEXT.scaled(scale));
                    } else {
                        pages.writeCentred(centre, baseline - 1, mark.text(), Pen.ANSWER.scaled(scale));
                    }
                    pages.writeCentred(centre, baseline + 3 + captionPen().size(), mark.caption(), captionPen());
                } else {
                    pages.write(placed.x(), baseline, mark.text(), Pen.TEXT.scaled(scale));
                }
            }
            pages.down(ruling.row() * scale);
        }
    }
}
