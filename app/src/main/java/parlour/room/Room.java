package parlour.room;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.story.play.Game;
import parlour.text.BadInputException;
import parlour.text.Language;
import parlour.text.Message;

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

    /** The ids of the copies that the room still needs. */
    public Set<String> copies() {
        Set<String> ids = new HashSet<>();
        handIns.all().forEach(piece -> ids.add(piece.copy()));
        if (round != null && !(round instanceof ShortlistRound)) {
            ids.add(round.copy());
        }
        return ids;
    }

    /** The nicknames that are still on a sheet or a hand-in though their owners have gone, by player id. */
    public Map<Integer, String> namesLeftBehind() {
        Map<Integer, String> names = new TreeMap<>();
        handIns.all().forEach(piece -> names.put(piece.player(), piece.nickname()));
        if (round instanceof FillRound fill) {
            fill.slots().stream()
                    .filter(slot -> !slot.by().isEmpty())
                    .forEach(slot -> names.put(slot.player(), slot.by()));
        }
        roster.players().forEach(player -> names.remove(player.id()));
        return names;
    }

    /** Lets a visitor in. One who is in already stays as they are, even when the room is locked. */
    public Room join(Newcomer newcomer, RandomGenerator random) {
        if (roster.at(newcomer.visitor()).isPresent()) {
            return this;
        }
        if (settings.locked()) {
            throw new BadInputException(Message.of("room.locked"));
        }
        return with(roster.with(newcomer.visitor(), nicknameFor(newcomer, random)))
                .welcome(newcomer.visitor(), random);
    }

    /** Lets a visitor go for good. The words that they gave stay, and what they still owe goes to the others. */
    public Room leave(String visitor, RandomGenerator random) {
        return roster.at(visitor)
                .map(player -> without(player.id(), random))
                .orElseGet(() -> with(roster.forgetting(visitor)));
    }

    /** Sends a player out, taking their name off the sheets, and their words if the reveal has not begun. */
    public Room remove(int id, RandomGenerator random) {
        Player player = roster.find(id).orElse(null);
        if (player == null) {
            return this;
        }
        Room noted = with(roster.noting(new Removal(
                player,
                turn,
                round == null ? "" : round.copy(),
                round instanceof FillRound fill ? fill.givenBy(player) : Map.of(),
                round instanceof VotedRound voted ? voted.ballot().votes().getOrDefault(id, 0) : 0)));
        return (round instanceof FillRound fill ? noted.with(fill.strikeOut(id)) : noted).without(id, random);
    }

    /** Undoes a removal, even in a locked room, with the player's words and vote if the game has not moved on. */
    public Room putBack(int id, RandomGenerator random) {
        Removal removal = roster.removed().stream()
                .filter(one -> one.player().id() == id)
                .findFirst()
                .orElseThrow(OutOfTurnException::new);
        Player player =
                removal.player().renamed(id, Nicknames.numbered(removal.player().nickname(), roster::isTaken));
        Room back = with(roster.with(player));
        if (round instanceof FillRound fill && fill.copy().equals(removal.round())) {
            back = back.with(fill.restore(player, removal.words()));
        } else if (round instanceof VotedRound voted && turn == removal.turn() && removal.vote() != 0) {
            back = back.with(voted.with(voted.ballot().withVote(id, removal.vote())));
        }
        return back.welcome(player.visitor(), random);
    }

    /** Changes the nickname that the host saw, wherever it shows, whether or not its owner is still here. */
    public Room rename(int id, String seen, String typed) {
        String now = roster.find(id)
                .map(Player::nickname)
                .orElseGet(() -> namesLeftBehind().get(id));
        if (now == null || !now.equals(seen)) {
            throw new OutOfTurnException();
        }
        String nickname = Typed.nickname(typed, false);
        Round credited = round instanceof FillRound fill ? fill.renamed(id, nickname) : round;
        return new Room(settings, roster.renamed(id, nickname), handIns.renamed(id, nickname), turn, credited);
    }

    /** As {@link #rename}, to a nickname that Parlour chooses. */
    public Room hideName(int id, String seen, Language language, RandomGenerator random) {
        return rename(id, seen, Nicknames.handOut(language, roster::isTaken, random));
    }

    /** Changes the host's choices. */
    public Room set(UnaryOperator<Settings> change) {
        return new Room(change.apply(settings), roster, handIns, turn, round);
    }

    /** Takes a player's work. */
    public Room handIn(String visitor, RoomCopy copy) {
        return new Room(settings, roster, handIns.with(player(visitor), copy), turn, round);
    }

    /** Throws away a piece of work. A round that is playing it carries on. */
    public Room clearHandIn(String copy) {
        return new Room(settings, roster, handIns.without(copy), turn, round);
    }

    /** Goes on to the next turn with this round, or with none. The players stay. */
    public Room moveTo(@Nullable Round next) {
        return new Room(settings, roster, handIns, turn + 1, next);
    }

    /** Takes a player's word for one of their slots, in the language of a tag such as {@code es}. */
    public Room answer(String visitor, int slot, String typed, String language) {
        return with(fill().answer(player(visitor), slot, Typed.word(typed, settings.filtered(), language)));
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

    /** Marks a player's words for the gaps of a cloze. */
    public Room mark(String visitor, List<String> words) {
        return with(cloze().mark(player(visitor), words));
    }

    /** Takes a player's vote. */
    public Room vote(String visitor, int option, Instant now) {
        if (round instanceof VotedRound voted) {
            return with(voted.with(voted.ballot().cast(player(visitor), option, now)));
        }
        throw new OutOfTurnException();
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

    /** The cloze round that a change expects to find. */
    public ClozeRound cloze() {
        if (round instanceof ClozeRound cloze) {
            return cloze;
        }
        throw new OutOfTurnException();
    }

    /** The shortlist that a change expects to find. */
    public ShortlistRound shortlist() {
        if (round instanceof ShortlistRound shortlist) {
            return shortlist;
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

    private String nicknameFor(Newcomer newcomer, RandomGenerator random) {
        if (settings.handsOutNames()) {
            return Nicknames.handOut(newcomer.language(), roster::isTaken, random);
        }
        return newcomer.vouchedFor()
                ? Nicknames.numbered(newcomer.name(), roster::isTaken)
                : Typed.nickname(newcomer.name(), settings.filtered());
    }

    private Room welcome(String visitor, RandomGenerator random) {
        return round instanceof FillRound fill ? with(fill.welcome(player(visitor), roster, random)) : this;
    }

    private Room without(int player, RandomGenerator random) {
        Room left = with(roster.without(player));
        if (round instanceof FillRound fill) {
            return left.with(fill.redeal(left.roster, random));
        }
        return round instanceof VotedRound voted
                ? left.with(voted.with(voted.ballot().withoutVoteOf(player)))
                : left;
    }

    private Player player(String visitor) {
        return roster.at(visitor).orElseThrow(() -> new OutOfTurnException(Message.of("room.not-in")));
    }

    private Room with(Roster changed) {
        return new Room(settings, changed, handIns, turn, round);
    }

    private Room with(Round changed) {
        return new Room(settings, roster, handIns, turn, changed);
    }
}
