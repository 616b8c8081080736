package parlour.fill.read;

import java.util.List;
import parlour.text.BadInputException;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.text.Position;

/** A story's text, what its header says of it, and the place in its file where it starts, for pointing at faults. */
record TemplateSource(String text, TemplateHeader header, Position start) {
    private static final int SHOWN_AROUND = 60;

    /** Whether a label names a category in the story's language. */
    boolean knows(String label) {
        return Labels.isKnown(label, header.language());
    }

    Diagnostic at(int offset, Message message) {
        int lineStart = text.lastIndexOf('\n', offset - 1) + 1;
        int lineEnd = text.indexOf('\n', offset) < 0 ? text.length() : text.indexOf('\n', offset);
        int linesBefore =
                (int) text.chars().limit(offset).filter(c -> c == '\n').count();
        String line =
                text.substring(Math.max(lineStart, offset - SHOWN_AROUND), Math.min(lineEnd, offset + SHOWN_AROUND));
        return new Diagnostic(
                new Position(start.file(), start.line() == 0 ? 0 : start.line() + linesBefore),
                message,
                TemplateHeader.oneLine(line));
    }

    BadInputException error(int offset, Message message) {
        return Mistakes.refusal(List.of(at(offset, message)));
    }
}
