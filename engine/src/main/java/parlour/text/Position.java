package parlour.text;

import org.jspecify.annotations.Nullable;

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

    // Every command that reads a story compares these, and a record's own methods take long to set up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && line == that.line && file.equals(that.file);
    }

    @Override
    public int hashCode() {
        return 31 * file.hashCode() + line;
    }

    /** The form that editors understand, such as {@code garden.ink:14}. */
    @Override
    public String toString() {
        return hasLine() ? file + ":" + line : file;
    }
}
