package parlour.room;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.story.play.Game;
import parlour.text.BadInputException;

/**
 * Everything about one room at one moment. Each rule is a method that returns the room as it then is.
 *
 * @param turn goes up whenever the question before the room changes, so that nothing meant for one lands on the next
 * @param round the game being played, or null between games
 */
public record Room(
        Settings settings,
        Roster roster,
        HandIns handIns,
        int turn,
        @Nullable Round round) {
    /** A room that has just been opened. */
    public static final Room EMPTY = new Room(Settings.USUAL, Roster.EMPTY, HandIns.NONE, 0, null);

    /** This room, if it is still at the turn that a change was meant for. */
    public Room expecting(int expected) {
        if (turn != expected) {
            throw new OutOfTurnException();
        }
        return this;
    }

    /** The ids of the scripts that the room still needs. */
    public Set<String> scripts() {
        Set<String> ids = new HashSet<>();
        handIns.all().forEach(piece -> ids.add(piece.script()));
        if (round != null) {
            ids.add(round.script());
        }
        return ids;
    }

    /** Lets a visitor in. One who is in already stays as they are, even when the room is locked. */
    public Room join(String visitor, String nickname, RandomGenerator random) {
        if (roster.at(visitor).isPresent()) {
            return this;
        }
        if (settings.locked()) {
            throw new BadInputException("This room is locked. Ask your host to let you in.");
        }
        Room joined = with(roster.with(visitor, Typed.nickname(nickname, settings.filtered())));
        return round instanceof FillRound fill
                ? joined.with(fill.welcome(joined.player(visitor), joined.roster, random))
                : joined;
    }

    /** Lets a player go. The words that they gave stay, and what they still owe goes to the others. */
    public Room leave(int player, RandomGenerator random) {
        Room left = with(roster.without(player));
        if (round instanceof FillRound fill) {
            return left.with(fill.redeal(left.roster, random));
        }
        return round instanceof StoryRound story
                ? left.with(story.with(story.ballot().withoutVoteOf(player)))
                : left;
    }

    /** Sends a player out, taking their name off the sheets, and their words if the reveal has not begun. */
    public Room remove(int player, RandomGenerator random) {
        return (round instanceof FillRound fill ? with(fill.strikeOut(player)) : this).leave(player, random);
    }

    /** Changes the host's choices. */
    public Room set(UnaryOperator<Settings> change) {
        return new Room(change.apply(settings), roster, handIns, turn, round);
    }

    /** Takes a player's work. */
    public Room handIn(String visitor, Script script) {
        return new Room(settings, roster, handIns.with(player(visitor), script), turn, round);
    }

    /** Throws away a piece of work. A round that is playing it carries on. */
    public Room clearHandIn(String script) {
        return new Room(settings, roster, handIns.without(script), turn, round);
    }

    /** Goes on to the next turn with this round, or with none. The players stay. */
    public Room moveTo(@Nullable Round next) {
        return new Room(settings, roster, handIns, turn + 1, next);
    }

    /** Takes a player's word for one of their slots. */
    public Room answer(String visitor, int slot, String typed) {
        return with(fill().answer(player(visitor), slot, Typed.word(typed, settings.filtered())));
    }

    /** Lets the host reject or supply words. */
    public Room mendWords(UnaryOperator<FillRound> change, RandomGenerator random) {
        return with(change.apply(fill()).redeal(roster, random));
    }

    /** Passes the words that the host has seen, and starts showing them, told how many lines a sheet's words make. */
    public Room approve(int seen, ToIntFunction<List<String>> linesWith) {
        return moveTo(fill().approve(seen, linesWith));
    }

    /** Shows more lines of the sheets, or fewer. */
    public Room show(int lines) {
        return moveTo(fill().show(lines));
    }

    /** Takes a player's vote. */
    public Room vote(String visitor, int option, Instant now) {
        return with(story().with(story().ballot().cast(player(visitor), option, now)));
    }

    /** Counts the votes on the game's choice. A winner is played; a tie waits for the host. */
    public Room closeVote(Game game, Instant now) {
        Ballot ballot = story().ballot();
        return ballot.winner()
                .map(option -> playOn(game.choose(option), now))
                .orElseGet(() -> with(story().with(ballot.close())));
    }

    /** Sets the timer for every vote from now on, and runs the present vote again with it. */
    public Room timeVotes(int seconds, Instant now) {
        Room timed = set(old -> old.withVoteSeconds(seconds));
        return round instanceof StoryRound story
                ? timed.with(story.with(story.ballot().reopen(seconds, now)))
                : timed;
    }

    /** Moves the story to where a game now stands, forwards or back, and opens a new vote. */
    public Room playOn(Game game, Instant now) {
        return moveTo(story().at(game, settings.voteSeconds(), now));
    }

    /** The fill-in round that a change expects to find. */
    public FillRound fill() {
        if (round instanceof FillRound fill) {
            return fill;
        }
        throw new OutOfTurnException();
    }

    /** The story round that a change expects to find. */
    public StoryRound story() {
        if (round instanceof StoryRound story) {
            return story;
        }
        throw new OutOfTurnException();
    }

    private Player player(String visitor) {
        return roster.at(visitor).orElseThrow(() -> new OutOfTurnException("You are not in this room any more."));
    }

    private Room with(Roster changed) {
        return new Room(settings, changed, handIns, turn, round);
    }

    private Room with(Round changed) {
        return new Room(settings, roster, handIns, turn, changed);
    }
}
