package parlour.room;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.TooLargeException;

/**
 * The players of a room, in the order that they came.
 *
 * @param joined how many have ever joined, which numbers the next
 * @param removed the last few whom the host has removed, the latest first
 */
public record Roster(List<Player> players, int joined, List<Removal> removed) {
    static final Roster EMPTY = new Roster(List.of(), 0, List.of());

    private static final int LIMIT = 200;
    private static final int REMOVALS_KEPT = 5;

    public Roster {
        players = List.copyOf(players);
        removed = List.copyOf(removed);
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

    /** Whether the host has removed the player at that browser, and may yet put them back. */
    public boolean hasRemoved(String visitor) {
        return removed.stream().anyMatch(removal -> removal.player().visitor().equals(visitor));
    }

    /** Whether a class would take this for the nickname of someone here. */
    boolean isTaken(String nickname) {
        return players.stream().anyMatch(player -> Typed.alike(player.nickname(), nickname));
    }

    Roster with(String visitor, String nickname) {
        return with(new Player(joined + 1, visitor, nickname));
    }

    /** Seats a newcomer, or someone who is put back, in their place. */
    Roster with(Player player) {
        if (players.size() >= LIMIT) {
            throw new TooLargeException(Message.of("room.full", LIMIT));
        }
        requireFree(player.nickname());
        return new Roster(
                        Stream.concat(players.stream(), Stream.of(player))
                                .sorted(Comparator.comparingInt(Player::id))
                                .toList(),
                        Math.max(joined, player.id()),
                        removed)
                .forgetting(player.visitor());
    }

    Roster without(int id) {
        return new Roster(players.stream().filter(player -> player.id() != id).toList(), joined, removed);
    }

    Roster noting(Removal removal) {
        return new Roster(
                players,
                joined,
                Stream.concat(Stream.of(removal), removed.stream())
                        .limit(REMOVALS_KEPT)
                        .toList());
    }

    /** Gives up on putting back whoever was at that browser. */
    Roster forgetting(String visitor) {
        return new Roster(
                players,
                joined,
                removed.stream()
                        .filter(removal -> !removal.player().visitor().equals(visitor))
                        .toList());
    }

    Roster renamed(int id, String nickname) {
        without(id).requireFree(nickname);
        return new Roster(
                players.stream().map(player -> player.renamed(id, nickname)).toList(),
                joined,
                removed.stream().map(removal -> removal.renamed(id, nickname)).toList());
    }

    private void requireFree(String nickname) {
        if (isTaken(nickname)) {
            throw new BadInputException(Message.of("room.nickname.taken"));
        }
    }
}
