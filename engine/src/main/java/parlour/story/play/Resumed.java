package parlour.story.play;

import java.util.Optional;
import parlour.text.Message;

/**
 * A game brought back from its journal.
 *
 * @param lostMoves how many of the journal's last moves no longer fit the story
 */
public record Resumed(Game game, int lostMoves) {
    /** What to tell the player, if they are not where they left off. */
    public Optional<Message> notice() {
        return lostMoves == 0 ? Optional.empty() : Optional.of(Message.of("play.changed", lostMoves));
    }
}
