package parlour.pdf;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import parlour.text.Message;

/** A finished PDF, and anything that its reader should be told about it. */
public final class Printout {
    private final byte[] pdf;
    private final List<Message> notices;
    private final boolean lacksLetters;

    Printout(byte[] pdf, List<Message> notices, boolean lacksLetters) {
        this.pdf = pdf;
        this.notices = List.copyOf(notices);
        this.lacksLetters = lacksLetters;
    }

    /** The PDF file. */
    public byte[] bytes() {
        return pdf.clone();
    }

    /** Writes the PDF file, leaving the stream open. */
    public void writeTo(OutputStream out) throws IOException {
        out.write(pdf);
    }

    /** Whether some of its text is shown as boxes, since the fonts do not have those letters. */
    public boolean lacksLetters() {
        return lacksLetters;
    }

    /** What could not be printed as asked, such as letters that the fonts lack. */
    public List<Message> notices() {
        return notices;
    }
}
