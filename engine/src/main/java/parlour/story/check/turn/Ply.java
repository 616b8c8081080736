package parlour.story.check.turn;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.play.Option;
import parlour.story.run.Choice;

/**
 * One move: a way on from a place where play has stopped, before any dice are rolled.
 *
 * @param index of the choice, counted from 0; 0 where there are no choices
 * @param typed the answer to a request for text, or null to leave its variable as it is
 */
public record Ply(int index, @Nullable String typed) {
    /** Plays on from a pause, typing nothing. */
    public static final Ply ON = new Ply(0, null);

    /** Each choice that a player can pick. */
    public static List<Ply> among(List<Choice> choices) {
        List<Ply> moves = new ArrayList<>(choices.size());
        for (int index = 0; index < choices.size(); index++) {
            if (Option.isAvailable(choices.get(index).tags())) {
                moves.add(new Ply(index, null));
            }
        }
        return moves;
    }
}
