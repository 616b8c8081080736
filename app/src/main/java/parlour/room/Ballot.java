package parlour.room;

import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import parlour.text.BadInputException;
import parlour.text.Message;

/**
 * The vote on one choice.
 *
 * @param options how many there are, numbered from 1; none while the story wants text or is over
 * @param votes the option that each player wants, by player id
 * @param deadline when the timer runs out, in epoch milliseconds, or 0 for no timer
 */
public record Ballot(int options, Map<Integer, Integer> votes, long deadline, boolean closed) {
    public Ballot {
        votes = Map.copyOf(votes);
    }

    static Ballot open(int options, int seconds, Instant now) {
        return new Ballot(options, Map.of(), 0, false).reopen(seconds, now);
    }

    static Ballot untimed(int options) {
        return new Ballot(options, Map.of(), 0, false);
    }

    /** How many want an option. */
    public int count(int option) {
        return Collections.frequency(votes.values(), option);
    }

    /** The options with the most votes: all of them, if nobody has voted. */
    public List<Integer> leaders() {
        int most = IntStream.rangeClosed(1, options).map(this::count).max().orElse(0);
        return IntStream.rangeClosed(1, options)
                .filter(option -> count(option) == most)
                .boxed()
                .toList();
    }

    /** The option that has more votes than any other. */
    public Optional<Integer> winner() {
        List<Integer> leaders = leaders();
        return leaders.size() == 1 && !votes.isEmpty() ? Optional.of(leaders.get(0)) : Optional.empty();
    }

    /** Whether the timer has run out on a vote that is still to be counted. */
    public boolean isDue(Instant now) {
        return deadline != 0 && now.toEpochMilli() >= deadline;
    }

    /** Takes a player's vote, in place of any earlier one. */
    Ballot cast(Player player, int option, Instant now) {
        if (closed || isDue(now)) {
            throw new OutOfTurnException(Message.of("room.vote.closed"));
        }
        if (option < 1 || option > options) {
            throw new BadInputException(Message.of("room.vote.no-such"));
        }
        return withVote(player.id(), option);
    }

    Ballot withVote(int player, int option) {
        Map<Integer, Integer> more = new HashMap<>(votes);
        more.put(player, option);
        return new Ballot(options, more, deadline, closed);
    }

    Ballot withoutVoteOf(int player) {
        Map<Integer, Integer> fewer = new HashMap<>(votes);
        fewer.remove(player);
        return new Ballot(options, fewer, deadline, closed);
    }

    Ballot close() {
        return new Ballot(options, votes, 0, true);
    }

    /** Opens the vote with the timer set afresh, keeping the votes so far. */
    Ballot reopen(int seconds, Instant now) {
        boolean timed = seconds > 0 && options > 0;
        return new Ballot(options, votes, timed ? now.plusSeconds(seconds).toEpochMilli() : 0, false);
    }
}
