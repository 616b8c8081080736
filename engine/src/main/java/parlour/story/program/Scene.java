package parlour.story.program;

import parlour.text.Position;

/**
 * A named part of a story.
 *
 * @param name {@code knot} or {@code knot.stitch}; empty for the top of the story
 * @param entry its first address. A divert from elsewhere may land just past a VISIT there, and count on the way.
 */
public record Scene(String name, Kind kind, int entry, Position position) {
    /** What sort of part it is. */
    public enum Kind {
        TOP,
        KNOT,
        STITCH,
        FUNCTION
    }
}
