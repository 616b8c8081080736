package parlour.story.play;

import java.util.List;

/**
 * All that is needed to play a game again, in terms that outlive an edit of the story.
 *
 * @param seed decides the random draws that are still to come
 * @param opening the draws made before the first question
 */
public record Journal(long seed, List<Draw> opening, List<Entry> entries) {
    /** One random outcome: {@code value} came up out of {@code outcomes} possible ones, counted from 0. */
    public record Draw(int value, int outcomes) {}

    /** One move, and the draws made before the next question. */
    public record Entry(Move move, List<Draw> draws) {}

    /** The journal as it stood after its first {@code moves} moves. */
    Journal upTo(int moves) {
        return new Journal(seed, opening, entries.subList(0, moves));
    }
}
