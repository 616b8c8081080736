package parlour.pdf;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;
import parlour.text.Message;

/** The fonts of one document. PDFBox throws on a letter that a font lacks, so all text is fitted to them here. */
final class Fonts implements Closeable {
    /** Some text that one font can draw. */
    record Run(PDType0Font font, String text, float size, boolean slanted) {
        float width() throws IOException {
            return font.getStringWidth(text) * size / 1000;
        }
    }

    private record Face(TrueTypeFont file, CmapLookup glyphs, PDType0Font font) {
        boolean has(int letter) {
            return glyphs.getGlyphId(letter) != 0;
        }
    }

    /** It comes with PDFBox and has Greek and Cyrillic. The standard PDF fonts would start a scan of the system's. */
    private static final String PRINT_FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

    private static final String STAND_IN = "□";
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\ufe00-\\ufe0f&&[^\\t]]");
    private static final Pattern MARKS = Pattern.compile("\\p{M}");

    /** Handwriting has small letters, so print that stands in for it must be set smaller to match. */
    private static final float PRINT_TO_HANDWRITING = 0.7f;

    private final Face print;
    private final @Nullable Face handwriting;
    private boolean missedHandwriting;
    private boolean missedLetters;

    Fonts(PDDocument document, Optional<byte[]> handwritingFont) throws IOException {
        try (InputStream in = Objects.requireNonNull(PDDocument.class.getResourceAsStream(PRINT_FONT), PRINT_FONT)) {
            print = load(document, in.readAllBytes());
        }
        handwriting = handwritingFont.isPresent() ? load(document, handwritingFont.get()) : null;
    }

    /** The text cut into runs, each in the best font that has its letters. */
    List<Run> runs(String text, Pen pen) {
        boolean byHand = pen.face() == Pen.Face.HANDWRITING;
        missedHandwriting |= byHand && handwriting == null && !text.isEmpty();
        List<Run> runs = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        Face current = print;
        for (int letter : Normalizer.normalize(UNSEEN.matcher(text).replaceAll(""), Normalizer.Form.NFC)
                .codePoints()
                .toArray()) {
            Face face = byHand && handwriting != null && handwriting.has(letter) ? handwriting : print;
            if (!face.equals(current) && !run.isEmpty()) {
                runs.add(run(current, run.toString(), pen));
                run.setLength(0);
            }
            current = face;
            run.append(face.equals(print) ? printable(letter) : Character.toString(letter));
        }
        if (!run.isEmpty()) {
            runs.add(run(current, run.toString(), pen));
        }
        return runs;
    }

    /** Whether any letter was drawn as a box. */
    boolean missedLetters() {
        return missedLetters;
    }

    /** What had to be changed to fit the fonts. */
    List<Message> notices() {
        List<Message> notices = new ArrayList<>();
        if (missedHandwriting) {
            notices.add(Message.of("paper.italics"));
        }
        if (missedLetters) {
            notices.add(Message.of("paper.boxes", STAND_IN));
        }
        return notices;
    }

    @Override
    public void close() throws IOException {
        print.file().close();
        if (handwriting != null) {
            handwriting.file().close();
        }
    }

    private Run run(Face face, String text, Pen pen) {
        boolean standsIn = pen.face() == Pen.Face.HANDWRITING && face.equals(print);
        boolean isItalic = pen.face() == Pen.Face.ITALIC || pen.face() == Pen.Face.BOLD_ITALIC;
        return new Run(face.font(), text, pen.size() * (standsIn ? PRINT_TO_HANDWRITING : 1), standsIn || isItalic);
    }

    private String printable(int letter) {
        if (Character.isWhitespace(letter) || Character.isSpaceChar(letter)) {
            return " ";
        }
        // Lines are laid left to right, which would spell Hebrew backwards.
        if (print.has(letter) && Character.getDirectionality(letter) != Character.DIRECTIONALITY_RIGHT_TO_LEFT) {
            return Character.toString(letter);
        }
        String plain = MARKS.matcher(Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFKD))
                .replaceAll("")
                .replace('\u2010', '-');
        if (plain.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            return plain;
        }
        missedLetters = true;
        return STAND_IN;
    }

    private static Face load(PDDocument document, byte[] bytes) throws IOException {
        TrueTypeFont file = new TTFParser().parse(new RandomAccessReadBuffer(bytes));
        // Ligatures would make the drawn text a different width from the measured one.
        file.setEnableGsub(false);
        return new Face(file, file.getUnicodeCmapLookup(), PDType0Font.load(document, file, true));
    }
}
