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
    private static final int TITLE_LIMIT = 5;
    private static final int PLAYER_LIMIT = 15;
    private static final int COUNT_LIMIT = 1_000;

    /** One piece of work. It keeps its nickname after its writer has left. */
    public record HandIn(String copy, RoomCopy.Kind kind, String title, int player, String nickname, long bytes) {
        private boolean isCalled(RoomCopy.Kind otherKind, String otherTitle) {
            return kind == otherKind && Typed.alike(title, otherTitle);
        }
    }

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

    /** The latest piece of a player's that has the kind and title of a new copy. */
    public Optional<HandIn> namesake(Player player, RoomCopy copy) {
        return by(player).stream()
                .filter(piece -> piece.isCalled(copy.kind(), copy.title()))
                .reduce((earlier, later) -> later);
    }

    /** A piece's title, as "The Cave (2)" if its writer handed in another under that title before it. */
    public String label(HandIn piece) {
        long earlier = all.stream()
                .takeWhile(other -> !other.equals(piece))
                .filter(other -> other.player() == piece.player() && other.isCalled(piece.kind(), piece.title()))
                .count();
        return earlier == 0 ? piece.title() : piece.title() + " (" + (earlier + 1) + ")";
    }

    /** Adds a piece. One of the same title stays, since it may be another story altogether. */
    HandIns with(Player player, RoomCopy copy) {
        List<HandIn> theirs = by(player);
        if (theirs.size() >= PLAYER_LIMIT) {
            throw new TooLargeException(Message.of("room.hand-in.too-many", PLAYER_LIMIT));
        }
        long titles = theirs.stream()
                .filter(piece -> label(piece).equals(piece.title()))
                .count();
        if (titles >= TITLE_LIMIT && namesake(player, copy).isEmpty()) {
            throw new TooLargeException(Message.of("room.hand-in.too-many", TITLE_LIMIT));
        }
        List<HandIn> pieces = new ArrayList<>(all);
        pieces.add(new HandIn(copy.id(), copy.kind(), copy.title(), player.id(), player.nickname(), copy.bytes()));
        if (pieces.size() > COUNT_LIMIT
                || pieces.stream().mapToLong(HandIn::bytes).sum() > TOTAL_LIMIT) {
            throw new TooLargeException(Message.of("room.hand-in.room-full", COUNT_LIMIT, TOTAL_LIMIT >> 20));
        }
        return new HandIns(pieces);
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
