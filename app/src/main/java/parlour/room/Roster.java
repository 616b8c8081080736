package parlour.room;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.text.BadInputException;
import parlour.text.TooLargeException;

/**
 * The players of a room, in the order that they came.
 *
 * @param joined how many have ever joined, which numbers the next
 */
public record Roster(List<Player> players, int joined) {
    static final Roster EMPTY = new Roster(List.of(), 0);

    private static final int LIMIT = 200;

    public Roster {
        players = List.copyOf(players);
    }

    /** The player at that browser. */
    public Optional<Player> at(String visitor) {
        return players.stream()
                .filter(player -> player.visitor().equals(visitor))
                .findFirst();
    }

    /** The player with that id, if they are still here. */
    public Optional<Player> find(int id) {
        return players.stream().filter(player -> player.id() == id).findFirst();
    }

    Roster with(String visitor, String nickname) {
        if (players.size() >= LIMIT) {
            throw new TooLargeException("This room is full: it holds " + LIMIT + " players.");
        }
        if (players.stream().anyMatch(player -> Typed.alike(player.nickname(), nickname))) {
            throw new BadInputException("Someone here already has that nickname. Please choose another.");
        }
        Player newcomer = new Player(joined + 1, visitor, nickname);
        return new Roster(Stream.concat(players.stream(), Stream.of(newcomer)).toList(), newcomer.id());
    }

    Roster without(int id) {
        return new Roster(players.stream().filter(player -> player.id() != id).toList(), joined);
    }
}
