package parlour.app;

import java.util.List;
import java.util.Optional;
import parlour.fill.FilledStory;
import parlour.fill.Question;
import parlour.fill.cloze.Cloze;
import parlour.fill.cloze.ClozeReport;
import parlour.room.FillRound;
import parlour.room.Room;
import parlour.room.RoomCode;
import parlour.room.ShortlistRound;
import parlour.story.files.StoryFiles;
import parlour.story.play.Game;

/**
 * A room with its game worked out: all that a screen needs to draw it.
 *
 * @param questions those of one sheet in a fill-in round, else none
 * @param sheets the filled sheets once the host has approved their words, and none before
 * @param game the game of a story round
 * @param files that story's files
 * @param cloze the exercise of a cloze round, with its answers
 */
public record RoomScene(
        RoomCode code,
        Room room,
        List<Question> questions,
        List<FilledStory> sheets,
        Optional<Game> game,
        Optional<StoryFiles> files,
        Optional<Cloze> cloze) {

    /** Whether a game has begun and has not reached its end. A cloze has its scores until the host ends it. */
    public boolean isMidGame() {
        if (room.round() instanceof ShortlistRound shortlist) {
            return shortlist.winner().isEmpty();
        }
        return room.round() instanceof FillRound fill
                ? !fill.isFinished()
                : cloze.isPresent()
                        || game.filter(story -> !story.current().prompt().isOver())
                                .isPresent();
    }

    /** How the players are getting on with the cloze. */
    public ClozeReport report() {
        return new ClozeReport(cloze.orElseThrow(), room.cloze().everyone(room.roster()));
    }

    /** What a slot of the fill-in round asks for. */
    public Question question(int slot) {
        return questions.get(slot % questions.size());
    }
}
