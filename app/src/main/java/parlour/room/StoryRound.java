package parlour.room;

import java.time.Instant;
import parlour.story.play.Game;
import parlour.story.play.JournalFormat;
import parlour.story.play.Prompt;

/**
 * A story whose choices are put to the vote.
 *
 * @param pictures the library story that has the pictures and sound, where the copy does not; usually empty
 * @param journal the game so far, in the form that every saved game has
 */
public record StoryRound(String copy, String title, String pictures, String journal, Ballot ballot)
        implements VotedRound {
    /** A round that stands where a game does, with the vote on its choice open for so many seconds (0: no timer). */
    public static StoryRound of(RoomCopy copy, String pictures, Game game, int seconds, Instant now) {
        return new StoryRound(copy.id(), copy.title(), pictures, "", Ballot.open(0, 0, now)).at(game, seconds, now);
    }

    StoryRound at(Game game, int seconds, Instant now) {
        int options = game.current().prompt() instanceof Prompt.Choose choice
                ? choice.options().size()
                : 0;
        return new StoryRound(
                copy, title, pictures, JournalFormat.write(game.journal()), Ballot.open(options, seconds, now));
    }

    @Override
    public StoryRound with(Ballot changed) {
        return new StoryRound(copy, title, pictures, journal, changed);
    }
}
