package parlour.story.play;

import java.util.Optional;
import parlour.text.Plural;

/**
 * A game brought back from its journal.
 *
 * @param lostMoves how many of the journal's last moves no longer fit the story
 */
public record Resumed(Game game, int lostMoves) {
    /** What to tell the player, if they are not where they left off. */
    public Optional<String> notice() {
        return lostMoves == 0
                ? Optional.empty()
                : Optional.of("The story has changed since you last played, so you have gone back "
                        + Plural.of(lostMoves, "move") + ", to the last point that still fits.");
    }
}
