package parlour.app;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import parlour.fill.Dictionary;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.fill.cloze.Cloze;
import parlour.library.ShelvedStory;
import parlour.room.ClozeRound;
import parlour.room.FillRound;
import parlour.room.Room;
import parlour.room.RoomCode;
import parlour.room.RoomCopy;
import parlour.room.Round;
import parlour.room.StoryRound;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.story.play.Game;

/** Starts and runs a room's games. Slow work, such as compiling, is done before the room is locked. */
public final class RoomRounds {
    private final Rooms rooms;

    public RoomRounds(Rooms rooms) {
        this.rooms = rooms;
    }

    /** Starts a round in place of any other. */
    public void start(RoomCode code, int turn, RoomCopy copy) {
        start(code, turn, copy, "");
    }

    /** Starts a story from the library. One with more pictures and sound than a hand-in may have leaves them there. */
    public void start(RoomCode code, int turn, ShelvedStory.Playable story) {
        StoryFiles files = story.files();
        boolean heavy = files.mediaBytes() > StoryLimits.MEDIA_BYTES;
        start(
                code,
                turn,
                RoomCopies.of(story.title(), heavy ? files.withoutMedia() : files),
                heavy ? story.name() : "");
    }

    private void start(RoomCode code, int turn, RoomCopy copy, String pictures) {
        Function<Room, Round> begin =
                copy instanceof RoomCopy.OfStory story ? opener(story, pictures) : dealer((RoomCopy.OfFillIn) copy);
        rooms.change(code, copy, room -> room.expecting(turn).moveTo(begin.apply(room)));
    }

    /** Takes a player's word, which the filter judges in the template's language. */
    public void answer(RoomCode code, int turn, String visitor, int slot, String typed) {
        String language = rooms.copies.template(roomAt(code, turn).fill()).language();
        rooms.change(code, room -> room.expecting(turn).answer(visitor, slot, typed, language));
    }

    /** Marks the words in a player's form for a cloze. */
    public void mark(RoomCode code, int turn, String visitor, UnaryOperator<String> fields) {
        List<String> words = rooms.copies.cloze(roomAt(code, turn).cloze()).posted(fields);
        rooms.change(code, room -> room.expecting(turn).mark(visitor, words));
    }

    /** Rejects or supplies words in a fill-in round. */
    public void mendWords(RoomCode code, int turn, UnaryOperator<FillRound> change) {
        rooms.change(code, room -> room.expecting(turn).mendWords(change, rooms.random));
    }

    /** Fills the missing words that the dictionary has a list for. */
    public void fillMissing(RoomCode code, int turn, Dictionary dictionary) {
        List<Question> questions =
                rooms.copies.template(roomAt(code, turn).fill()).questions();
        mendWords(
                code,
                turn,
                round -> round.supplyMissing(
                        (question, used) -> questions.get(question).suggest(dictionary, rooms.random, used)));
    }

    /** Passes the words, of which the host has seen so many given, and starts the reveal. */
    public void approve(RoomCode code, int turn, int seen) {
        Template template = rooms.copies.template(roomAt(code, turn).fill());
        rooms.change(
                code,
                room -> room.expecting(turn)
                        .approve(seen, words -> template.fill(words).lines().size()));
    }

    /** Takes a player's vote. */
    public void vote(RoomCode code, int turn, String visitor, int option) {
        if (roomAt(code, turn).round() instanceof StoryRound story) {
            rooms.copies.game(story).current().prompt().requireAvailable(option);
        }
        rooms.change(code, room -> room.expecting(turn).vote(visitor, option, rooms.clock.instant()));
    }

    /** Sets the timer, and runs the present vote again with it. */
    public void timeVotes(RoomCode code, int turn, int seconds) {
        rooms.change(code, room -> room.expecting(turn).timeVotes(seconds, rooms.clock.instant()));
    }

    /** Counts the votes. */
    public void closeVote(RoomCode code, int turn) {
        withGame(code, turn, (room, game) -> room.closeVote(game, rooms.clock.instant()));
    }

    /** Makes the host's own move: a choice, some text, an undo or a restart. */
    public void move(RoomCode code, int turn, UnaryOperator<Game> move) {
        Game moved = move.apply(gameAt(code, turn));
        rooms.change(code, room -> room.expecting(turn).playOn(moved, rooms.clock.instant()));
    }

    /** Counts the votes if their timer has run out. Of several servers that try, only the first finds it so. */
    void closeVoteIfDue(RoomCode code, int turn) {
        withGame(
                code,
                turn,
                (room, game) -> room.story().ballot().isDue(rooms.clock.instant())
                        ? room.closeVote(game, rooms.clock.instant())
                        : room);
    }

    private void withGame(RoomCode code, int turn, BiFunction<Room, Game, Room> rule) {
        Game game = gameAt(code, turn);
        rooms.change(code, room -> rule.apply(room.expecting(turn), game));
    }

    private Game gameAt(RoomCode code, int turn) {
        return rooms.copies.game(roomAt(code, turn).story());
    }

    private Room roomAt(RoomCode code, int turn) {
        return rooms.find(code).orElseThrow(Rooms::noSuchRoom).expecting(turn);
    }

    private Function<Room, Round> dealer(RoomCopy.OfFillIn copy) {
        Template template = RoomCopies.template(copy);
        if (template.isCloze()) {
            ClozeRound round = ClozeRound.of(copy, Cloze.of(template).answers().size());
            return room -> round;
        }
        int questions = template.questions().size();
        return room -> FillRound.deal(copy, questions, room.roster(), rooms.random);
    }

    private Function<Room, Round> opener(RoomCopy.OfStory copy, String pictures) {
        Game game = Game.start(RoomCopies.story(copy), rooms.random.nextLong());
        return room -> StoryRound.of(copy, pictures, game, room.settings().voteSeconds(), rooms.clock.instant());
    }
}
