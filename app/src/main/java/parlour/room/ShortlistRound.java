package parlour.room;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import parlour.text.BadInputException;
import parlour.text.Message;

/**
 * A vote on which game to play tonight. It holds its own games, so no {@link RoomCopy} has its id.
 *
 * @param chosen the number of the game that won, from 1, or 0 while there is none
 */
public record ShortlistRound(String copy, List<Nominee> games, Ballot ballot, int chosen) implements VotedRound {
    /** The most games that fit on a phone and a projector. */
    public static final int MOST = 10;

    /** A game on the list, with its players and minutes as written, which may be empty. */
    public record Nominee(String name, String players, String minutes) {}

    public ShortlistRound {
        games = List.copyOf(games);
    }

    /** An open vote on some games. */
    public static ShortlistRound of(List<Nominee> games) {
        if (games.size() < 2 || games.size() > MOST) {
            throw new BadInputException("Tick between 2 and " + MOST + " games for the vote.");
        }
        return new ShortlistRound(UUID.randomUUID().toString(), games, Ballot.untimed(games.size()), 0);
    }

    @Override
    public String title() {
        return "What shall we play?";
    }

    /** The game that the room has settled on. */
    public Optional<Nominee> winner() {
        return chosen == 0 ? Optional.empty() : Optional.of(games.get(chosen - 1));
    }

    /** Counts the votes. A tie waits for the host. */
    public ShortlistRound close() {
        return new ShortlistRound(copy, games, ballot.close(), ballot.winner().orElse(0));
    }

    /** Settles it by the host's choice. */
    public ShortlistRound choose(int game) {
        if (game < 1 || game > games.size()) {
            throw new BadInputException(Message.of("room.vote.no-such"));
        }
        return new ShortlistRound(copy, games, ballot.close(), game);
    }

    /** Opens the vote again, keeping the votes so far. */
    public ShortlistRound reopen() {
        return new ShortlistRound(copy, games, new Ballot(games.size(), ballot.votes(), 0, false), 0);
    }

    @Override
    public ShortlistRound with(Ballot changed) {
        return new ShortlistRound(copy, games, changed, chosen);
    }
}
