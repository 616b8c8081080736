package parlour.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.text.Message;
import parlour.text.TooLargeException;

/** The work that pupils have handed in to a room, oldest first. */
public record HandIns(List<HandIn> all) {
    static final HandIns NONE = new HandIns(List.of());

    private static final int TOTAL_LIMIT = 256 << 20;
    private static final int PLAYER_LIMIT = 5;
    private static final int COUNT_LIMIT = 1_000;

    /** One piece of work. It keeps its nickname after its writer has left. */
    public record HandIn(String copy, RoomCopy.Kind kind, String title, int player, String nickname, long bytes) {}

    public HandIns {
        all = List.copyOf(all);
    }

    /** The piece whose copy has that id. */
    public Optional<HandIn> find(String copy) {
        return all.stream().filter(piece -> piece.copy().equals(copy)).findFirst();
    }

    /** What one player has handed in. */
    public List<HandIn> by(Player player) {
        return all.stream().filter(piece -> piece.player() == player.id()).toList();
    }

    /** Adds a piece, in place of the same player's earlier one of that kind and title. */
    HandIns with(Player player, RoomCopy copy) {
        List<HandIn> pieces = new ArrayList<>(all);
        pieces.removeIf(piece -> piece.player() == player.id()
                && piece.kind() == copy.kind()
                && Typed.alike(piece.title(), copy.title()));
        pieces.add(new HandIn(copy.id(), copy.kind(), copy.title(), player.id(), player.nickname(), copy.bytes()));
        HandIns more = new HandIns(pieces);
        if (more.by(player).size() > PLAYER_LIMIT) {
            throw new TooLargeException(Message.of("room.hand-in.too-many", PLAYER_LIMIT));
        }
        if (pieces.size() > COUNT_LIMIT
                || pieces.stream().mapToLong(HandIn::bytes).sum() > TOTAL_LIMIT) {
            throw new TooLargeException(Message.of("room.hand-in.room-full", COUNT_LIMIT, TOTAL_LIMIT >> 20));
        }
        return more;
    }

    HandIns renamed(int player, String nickname) {
        return new HandIns(all.stream()
                .map(piece -> piece.player() == player
                        ? new HandIn(piece.copy(), piece.kind(), piece.title(), player, nickname, piece.bytes())
                        : piece)
                .toList());
    }

    HandIns without(String copy) {
        return new HandIns(
                all.stream().filter(piece -> !piece.copy().equals(copy)).toList());
    }
}
