package parlour.text;

/**
 * One fault in a user's file.
 *
 * @param message what is wrong and, where we can tell, the likely fix
 * @param sourceLine the line as the user wrote it, or empty
 */
public record Diagnostic(Position position, String message, String sourceLine) {
    private static final int LONGEST_MESSAGE = 1_000;
    private static final int LONGEST_QUOTE = 240;

    /** Cuts short a very long line, and a message that quotes a very long name. */
    public Diagnostic {
        message = Printable.shortened(message, LONGEST_MESSAGE);
        sourceLine = Printable.shortened(sourceLine, LONGEST_QUOTE);
    }

    /** The place and the message, with the source line indented beneath. */
    @Override
    public String toString() {
        return position + ": " + message + (sourceLine.isBlank() ? "" : "\n    " + sourceLine.strip());
    }
}
