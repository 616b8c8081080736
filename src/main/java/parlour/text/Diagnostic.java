package parlour.text;

/**
 * One fault in a user's file.
 *
 * @param message what is wrong and, where we can tell, the likely fix
 * @param sourceLine the line as the user wrote it, or empty
 */
public record Diagnostic(Position position, String message, String sourceLine) {
    /** The place and the message, with the source line indented beneath. */
    @Override
    public String toString() {
        return position + ": " + message + (sourceLine.isBlank() ? "" : "\n    " + sourceLine.strip());
    }
}
