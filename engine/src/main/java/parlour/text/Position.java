package parlour.text;

/**
 * A place in a user's file.
 *
 * @param line counted from 1, or 0 where the file has no meaningful lines
 */
public record Position(String file, int line) {

    /** Whether a person can find the line. A name such as {@code passage "Cave"} stands for ink made from Twine. */
    public boolean hasLine() {
        return line > 0 && !file.endsWith("\"");
    }

    /** The form that editors understand, such as {@code garden.ink:14}. */
    @Override
    public String toString() {
        return hasLine() ? file + ":" + line : file;
    }
}
