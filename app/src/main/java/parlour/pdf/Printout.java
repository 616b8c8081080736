package parlour.pdf;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.pdfbox.io.RandomAccessInputStream;
import org.apache.pdfbox.io.RandomAccessRead;
import parlour.text.Message;
import parlour.text.Writable;

/** A finished PDF, and anything that its reader should be told about it. */
public final class Printout implements Writable {
    private final RandomAccessRead pdf;
    private final List<Message> notices;
    private final boolean lacksLetters;

    Printout(RandomAccessRead pdf, List<Message> notices, boolean lacksLetters) {
        this.pdf = pdf;
        this.notices = List.copyOf(notices);
        this.lacksLetters = lacksLetters;
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        new RandomAccessInputStream(pdf).transferTo(out);
    }

    /** Whether some of its text is shown as boxes, since the fonts do not have those letters. */
    public boolean lacksLetters() {
        return lacksLetters;
    }

    /** What could not be printed as asked, such as letters that the fonts lack. */
    public List<Message> notices() {
        return notices;
    }

    /** The same file with other notices. */
    public Printout withNotices(List<Message> others) {
        return new Printout(pdf, others, lacksLetters);
    }
}
