package parlour.text;

/**
 * A place in a user's file.
 *
 * @param line counted from 1, or 0 where the file has no meaningful lines
 */
public record Position(String file, int line) {

    /** The form that editors understand, such as {@code garden.ink:14}. */
    @Override
    public String toString() {
        // A name such as passage "Cave" stands for part of a Twine story, whose author never saw its lines.
        return line > 0 && !file.endsWith("\"") ? file + ":" + line : file;
    }
}
