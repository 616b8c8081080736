package parlour.story.check;

import parlour.story.play.Ending;
import parlour.story.play.PlayPath;
import parlour.text.Position;

/**
 * An ending that a player can reach.
 *
 * @param position the {@code -> END} or {@code -> DONE} where play stops
 * @param scene the knot or {@code knot.stitch} that it is in; empty at the top of the story
 * @param path the shortest way found, which after a complete search has the fewest choices possible
 */
public record Finish(Ending ending, Position position, String scene, PlayPath path) {}
