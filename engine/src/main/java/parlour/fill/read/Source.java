package parlour.fill.read;

import parlour.text.BadInputException;
import parlour.text.Diagnostic;
import parlour.text.Position;

/** A story's text and the place in its file where it starts, for pointing at faults. */
record Source(String text, Position start) {
    private static final int SHOWN_AROUND = 60;

    Diagnostic at(int offset, String message) {
        int lineStart = text.lastIndexOf('\n', offset - 1) + 1;
        int lineEnd = text.indexOf('\n', offset) < 0 ? text.length() : text.indexOf('\n', offset);
        int linesBefore =
                (int) text.chars().limit(offset).filter(c -> c == '\n').count();
        String line =
                text.substring(Math.max(lineStart, offset - SHOWN_AROUND), Math.min(lineEnd, offset + SHOWN_AROUND));
        return new Diagnostic(
                new Position(start.file(), start.line() == 0 ? 0 : start.line() + linesBefore),
                message,
                Header.oneLine(line));
    }

    BadInputException error(int offset, String message) {
        return new BadInputException(at(offset, message).toString());
    }
}
