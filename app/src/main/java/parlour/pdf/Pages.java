package parlour.pdf;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.pdfbox.io.MemoryUsageSetting;
import org.apache.pdfbox.io.RandomAccessOutputStream;
import org.apache.pdfbox.io.RandomAccessReadWriteBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.graphics.image.JPEGFactory;
import org.apache.pdfbox.pdmodel.graphics.image.LosslessFactory;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;
import parlour.text.Message;

/** A PDF being written from top to bottom. Distances are points across from the left margin and down from a cursor. */
public final class Pages implements Closeable {
    private static final float MARGIN = 54;
    private static final float SLANT = 0.22f;
    private static final float JPEG_QUALITY = 0.85f;

    /** Past this, a book's pictures wait in a temporary file. */
    private static final int KEPT_IN_MEMORY = 8 << 20;

    private final PDDocument document = new PDDocument(MemoryUsageSetting.setupMixed(KEPT_IN_MEMORY).streamCache);
    private final Paper paper;
    private final Fonts fonts;
    private @Nullable PDPageContentStream page;
    private @Nullable PDPage firstNumbered;
    private boolean inFrontMatter;
    private int number;
    private float cursor;

    /** An empty document, with a font for {@link Pen.Face#HANDWRITING} if one is wanted and to be had. */
    public Pages(Paper paper, Optional<byte[]> handwritingFont) throws IOException {
        this.paper = paper;
        this.fonts = new Fonts(document, handwritingFont);
    }

    /** The width between the margins. */
    public float width() {
        return paper.size().getWidth() - 2 * MARGIN;
    }

    /** The height left on this page. */
    public float room() {
        return cursor - MARGIN;
    }

    /** The number of the page being written. */
    public int number() {
        return number;
    }

    /** Starts a page. */
    public void turn() throws IOException {
        endPage();
        PDPage next = new PDPage(paper.size());
        if (inFrontMatter && firstNumbered != null) {
            document.getPages().insertBefore(next, firstNumbered);
        } else {
            document.addPage(next);
            firstNumbered = firstNumbered == null ? next : firstNumbered;
        }
        page = new PDPageContentStream(document, next);
        cursor = MARGIN;
        if (!inFrontMatter) {
            write(0, 20, "Parlour", Pen.SMALL_PRINT);
            writeRight(width(), 20, String.valueOf(++number), Pen.SMALL_PRINT);
        }
        cursor = paper.size().getHeight() - MARGIN;
    }

    /** Starts a page that has no number and goes before all that have. So do any that follow it. */
    public void turnToFront() throws IOException {
        inFrontMatter = true;
        turn();
    }

    /** Turns the page unless so much height is left. */
    public void need(float height) throws IOException {
        if (room() < height) {
            turn();
        }
    }

    /** Moves the cursor down. */
    public void down(float distance) {
        cursor -= distance;
    }

    /** How wide some text is. */
    public float measure(String text, Pen pen) throws IOException {
        float width = 0;
        for (Fonts.Run run : fonts.runs(text, pen)) {
            width += run.width();
        }
        return width;
    }

    /** The text in pieces no wider than {@code width}, cut at spaces where it has them. */
    public List<String> wrap(String text, Pen pen, float width) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = start;
            int afterSpace = start;
            for (float used = 0; end < text.length(); ) {
                int next = text.offsetByCodePoints(end, 1);
                used += measure(text.substring(end, next), pen);
                if (used > width && end > start) {
                    end = afterSpace > start ? afterSpace : end;
                    break;
                }
                afterSpace = text.charAt(end) == ' ' ? next : afterSpace;
                end = next;
            }
            lines.add(text.substring(start, end).strip());
            start = end;
        }
        return lines;
    }

    /** The text, cut short with an ellipsis if it is wider than {@code width}. */
    public String clip(String text, Pen pen, float width) throws IOException {
        return measure(text, pen) <= width
                ? text
                : wrap(text, pen, width - pen.size()).get(0) + "…";
    }

    /** Writes text with its baseline {@code below} the cursor. */
    public void write(float x, float below, String text, Pen pen) throws IOException {
        PDPageContentStream out = Objects.requireNonNull(page);
        Colour ink = pen.ink();
        out.setNonStrokingColor(ink.red(), ink.green(), ink.blue());
        boolean bold = pen.face() == Pen.Face.BOLD || pen.face() == Pen.Face.BOLD_ITALIC;
        if (bold) {
            // There is no bold font to hand, so the letters are outlined as well as filled.
            stroke(ink, pen.size() / 30);
        }
        out.beginText();
        out.setRenderingMode(bold ? RenderingMode.FILL_STROKE : RenderingMode.FILL);
        float at = MARGIN + x;
        for (Fonts.Run run : fonts.runs(text, pen)) {
            out.setFont(run.font(), run.size());
            out.setTextMatrix(new Matrix(1, 0, run.slanted() ? SLANT : 0, 1, at, cursor - below));
            out.showText(run.text());
            at += run.width();
        }
        out.endText();
    }

    /** As {@link #write}, about a centre. */
    public void writeCentred(float centre, float below, String text, Pen pen) throws IOException {
        write(centre - measure(text, pen) / 2, below, text, pen);
    }

    /** As {@link #write}, ending at a place. */
    public void writeRight(float right, float below, String text, Pen pen) throws IOException {
        write(right - measure(text, pen), below, text, pen);
    }

    /** Writes centred, wrapped lines and moves down past them. */
    public void announce(String text, Pen pen) throws IOException {
        for (String line : wrap(text, pen, width())) {
            need(pen.size() * 1.3f);
            writeCentred(width() / 2, pen.size(), line, pen);
            down(pen.size() * 1.3f);
        }
    }

    /** Draws a level line. */
    public void rule(float from, float to, float below, Colour ink) throws IOException {
        PDPageContentStream out = stroke(ink, 0.6f);
        out.moveTo(MARGIN + from, cursor - below);
        out.lineTo(MARGIN + to, cursor - below);
        out.stroke();
    }

    /** Draws a box that hangs from the cursor. */
    public void box(float x, float width, float height) throws IOException {
        PDPageContentStream out = stroke(Colour.RULE, 0.6f);
        out.addRect(MARGIN + x, cursor - height, width, height);
        out.stroke();
    }

    /** The height of a whole page between the margins. */
    public float height() {
        return paper.size().getHeight() - 2 * MARGIN;
    }

    /** Puts the bytes of a picture file into the document, once however often it is drawn; empty if they cannot be read. */
    public Optional<Plate> embed(byte[] file) throws IOException {
        Optional<Raster> raster = Raster.of(file);
        if (raster.isEmpty()) {
            return Optional.empty();
        }
        BufferedImage pixels = raster.get().pixels();
        PDImageXObject image = raster.get().isPhoto()
                ? JPEGFactory.createFromImage(document, pixels, JPEG_QUALITY)
                : LosslessFactory.createFromImage(document, pixels);
        return Optional.of(new Plate(image, raster.get().width(), raster.get().height()));
    }

    /** Draws a picture that hangs from the cursor, at a scale of its own size. */
    public void draw(Plate plate, float x, float scale) throws IOException {
        float height = plate.height() * scale;
        Objects.requireNonNull(page)
                .drawImage(plate.image(), MARGIN + x, cursor - height, plate.width() * scale, height);
    }

    /** The PDF, with the given notices and any about its fonts. */
    public Printout finish(String title, List<Message> notices) throws IOException {
        endPage();
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setCreator("Parlour");
        // This grows by small pieces, where an array would need three times a large book's size.
        RandomAccessReadWriteBuffer pdf = new RandomAccessReadWriteBuffer();
        document.save(new RandomAccessOutputStream(pdf));
        List<Message> all = new ArrayList<>(notices);
        all.addAll(fonts.notices());
        return new Printout(pdf, all, fonts.missedLetters());
    }

    @Override
    public void close() throws IOException {
        try (document;
                fonts) {
            endPage();
        }
    }

    private PDPageContentStream stroke(Colour ink, float thickness) throws IOException {
        PDPageContentStream out = Objects.requireNonNull(page);
        out.setStrokingColor(ink.red(), ink.green(), ink.blue());
        out.setLineWidth(thickness);
        return out;
    }

    private void endPage() throws IOException {
        if (page != null) {
            page.close();
            page = null;
        }
    }
}
