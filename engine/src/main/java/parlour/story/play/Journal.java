package parlour.story.play;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is needed to play a game again, in terms that outlive an edit of the story.
 *
 * @param seed decides the random draws that are still to come
 * @param opening the draws made before the first question
 * @param abandoned the game that was given up for this one, while undoing can still bring it back
 */
public record Journal(
        long seed,
        List<Roll> opening,
        List<Entry> entries,
        @Nullable Journal abandoned) {
    /** A game that replaced no other. */
    public Journal(long seed, List<Roll> opening, List<Entry> entries) {
        this(seed, opening, entries, null);
    }

    /** One random outcome: the value that came up, and the least and most that it could have been. */
    public record Roll(int value, int min, int max) {}

    /** One move, and the draws made before the next question. */
    public record Entry(Move move, List<Roll> draws) {}

    /** The journal as it stood after its first {@code moves} moves. */
    Journal upTo(int moves) {
        return new Journal(seed, opening, entries.subList(0, moves), abandoned);
    }

    /** This game alone, with no way back to the one before. */
    public Journal alone() {
        return new Journal(seed, opening, entries);
    }
}
