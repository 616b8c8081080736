package parlour.story.syntax;

import parlour.text.Position;

/**
 * A stretch of a story's file, counted in that file's text exactly as it was given, comments and CRLF included.
 *
 * @param line where it starts, from 1; in ink JSON it is 0, as is everything after it
 * @param column where it starts, from 1
 * @param start the offset of its first character
 * @param end the offset just past its last
 */
public record SourceSpan(String file, int line, int column, int start, int end) {
    /** The place of something that has no source. */
    public static SourceSpan at(Position position) {
        return new SourceSpan(position.file(), position.line(), 0, 0, 0);
    }

    /** Its file and first line. */
    public Position position() {
        return new Position(file, line);
    }

    /** The offset at which its first line starts. */
    public int lineStart() {
        return start - Math.max(0, column - 1);
    }

    /** Whether another span starts within this one. */
    public boolean holds(SourceSpan other) {
        return other.start >= start && other.start < end && other.file.equals(file);
    }

    /** From the same start to another end. */
    public SourceSpan upTo(int otherEnd) {
        return new SourceSpan(file, line, column, start, otherEnd);
    }

    /** What it covers in the text of its file. */
    public String in(String text) {
        return text.substring(start, end);
    }
}
