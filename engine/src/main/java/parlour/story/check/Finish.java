package parlour.story.check;

import parlour.story.play.Ending;
import parlour.story.play.PlayPath;
import parlour.text.Position;

/**
 * An ending that a player can reach.
 *
 * @param position the {@code -> END} or {@code -> DONE} where play stops
 * @param scene the knot or {@code knot.stitch} that it is in; empty at the top of the story
 * @param trail the shortest way found
 */
public record Finish(Ending ending, Position position, String scene, Trail trail) {
    /** The way there, written out anew on each call: together the paths can be far longer than the story. */
    public PlayPath path() {
        return trail.toPath();
    }
}
