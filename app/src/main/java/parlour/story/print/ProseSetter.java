package parlour.story.print;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.pdf.Colour;
import parlour.pdf.Pages;
import parlour.pdf.Pen;
import parlour.story.markup.Prose;

/** Breaks a story's marked-up prose into lines, and writes them. */
final class ProseSetter {
    private static final float LEADING = 1.35f;
    private static final float QUOTE_INDENT = 22;
    private static final Pattern WORD = Pattern.compile("\\n|[^ \\n]+ *| +");

    /** Words in one style, at a place across their line. */
    record Stretch(String text, Pen pen, Set<Prose.Emphasis> emphasis, float x, float width) {}

    /** One line. A rule has no stretches. */
    record Row(List<Stretch> stretches, float height, boolean isRule) {
        /** Where its last word ends. */
        float end() {
            return stretches.isEmpty()
                    ? 0
                    : stretches.get(stretches.size() - 1).x()
                            + stretches.get(stretches.size() - 1).width();
        }
    }

    private final Pages pages;

    ProseSetter(Pages pages) {
        this.pages = pages;
    }

    /** The lines of some prose that runs between two places across the page. */
    List<Row> rows(Prose prose, Pen base, float left, float right) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (Prose.Block block : prose.blocks()) {
            if (block.shape() == Prose.Shape.RULE) {
                rows.add(new Row(List.of(), base.size(), true));
            } else {
                float indent = block.quoted() ? QUOTE_INDENT : 0;
                set(block, base, left + indent, right - indent, rows);
            }
        }
        return rows;
    }

    /** Writes a line, on a new page if it must, and leaves the cursor at its top. */
    void write(Row row) throws IOException {
        pages.need(row.height());
        float baseline = row.height() / LEADING;
        if (row.isRule()) {
            pages.rule(pages.width() / 3, 2 * pages.width() / 3, row.height() / 2, Colour.RULE);
        }
        for (Stretch stretch : row.stretches()) {
            Set<Prose.Emphasis> style = stretch.emphasis();
            float shift = style.contains(Prose.Emphasis.SUPERSCRIPT)
                    ? -0.35f
                    : style.contains(Prose.Emphasis.SUBSCRIPT) ? 0.15f : 0;
            pages.write(stretch.x(), baseline * (1 + shift), stretch.text(), stretch.pen());
            if (style.contains(Prose.Emphasis.UNDERLINE) || style.contains(Prose.Emphasis.MARKED)) {
                pages.rule(stretch.x(), stretch.x() + stretch.width(), baseline + 1.5f, Colour.BLACK);
            }
            if (style.contains(Prose.Emphasis.STRUCK)) {
                pages.rule(stretch.x(), stretch.x() + stretch.width(), baseline * 0.72f, Colour.BLACK);
            }
        }
    }

    private void set(Prose.Block block, Pen base, float left, float right, List<Row> rows) throws IOException {
        List<Stretch> line = new ArrayList<>();
        float x = left;
        for (Prose.Span span : block.spans()) {
            Pen pen = pen(base, block.shape(), span.emphasis());
            for (String word : words(span.text(), pen, right - left)) {
                float width = word.equals("\n") ? 0 : pages.measure(word, pen);
                boolean isFull = x + width > right && x > left && x + pages.measure(word.stripTrailing(), pen) > right;
                if (word.equals("\n") || isFull) {
                    rows.add(row(line, block.centred() ? (right - x) / 2 : 0, base));
                    line = new ArrayList<>();
                    x = left;
                }
                if (!word.equals("\n")) {
                    append(line, new Stretch(word, pen, span.emphasis(), x, width));
                    x += width;
                }
            }
        }
        if (!line.isEmpty()) {
            rows.add(row(line, block.centred() ? (right - x) / 2 : 0, base));
        }
    }

    /** Each word with the spaces after it, and each line break. A word that is wider than the line comes in pieces. */
    private List<String> words(String text, Pen pen, float width) throws IOException {
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            boolean mayBeWide = word.group().length() * pen.size() > width;
            words.addAll(
                    mayBeWide && pages.measure(word.group(), pen) > width
                            ? pages.wrap(word.group(), pen, width)
                            : List.of(word.group()));
        }
        return words;
    }

    private static void append(List<Stretch> line, Stretch next) {
        Stretch last = line.isEmpty() ? null : line.get(line.size() - 1);
        if (last != null && last.emphasis().equals(next.emphasis())) {
            line.set(
                    line.size() - 1,
                    new Stretch(
                            last.text() + next.text(),
                            last.pen(),
                            last.emphasis(),
                            last.x(),
                            last.width() + next.width()));
        } else {
            line.add(next);
        }
    }

    private static Row row(List<Stretch> line, float shift, Pen base) {
        float size = (float)
                line.stream().mapToDouble(stretch -> stretch.pen().size()).reduce(base.size(), Math::max);
        List<Stretch> placed = line.stream()
                .map(one -> new Stretch(one.text(), one.pen(), one.emphasis(), one.x() + shift, one.width()))
                .toList();
        return new Row(placed, size * LEADING, false);
    }

    private static Pen pen(Pen base, Prose.Shape shape, Set<Prose.Emphasis> emphasis) {
        boolean isBold = shape.isHeading() || emphasis.contains(Prose.Emphasis.BOLD);
        Pen.Face face = emphasis.contains(Prose.Emphasis.ITALIC)
                ? isBold ? Pen.Face.BOLD_ITALIC : Pen.Face.ITALIC
                : isBold ? Pen.Face.BOLD : base.face();
        float scale = shape == Prose.Shape.LARGE_HEADING ? 1.4f : shape == Prose.Shape.HEADING ? 1.2f : 1;
        for (Prose.Emphasis one : emphasis) {
            scale *= switch (one) {
                case SMALL, SUBSCRIPT, SUPERSCRIPT -> 0.8f;
                case BIG -> 1.2f;
                case BOLD, ITALIC, UNDERLINE, STRUCK, MARKED, CODE -> 1;
            };
        }
        return new Pen(face, base.size() * scale, base.ink());
    }
}
