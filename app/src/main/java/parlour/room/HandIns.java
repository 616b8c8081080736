package parlour.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.text.TooLargeException;

/** The work that pupils have handed in to a room, oldest first. */
public record HandIns(List<HandIn> all) {
    /** The most that one piece of work may hold, in bytes. */
    public static final int SIZE_LIMIT = 256 << 10;

    static final HandIns NONE = new HandIns(List.of());

    private static final int TOTAL_LIMIT = 8 << 20;
    private static final int PLAYER_LIMIT = 5;
    private static final int COUNT_LIMIT = 1_000;

    /** One piece of work. It keeps its nickname after its writer has left. */
    public record HandIn(String script, Script.Kind kind, String title, int player, String nickname, int bytes) {}

    public HandIns {
        all = List.copyOf(all);
    }

    /** The piece whose script has that id. */
    public Optional<HandIn> find(String script) {
        return all.stream().filter(piece -> piece.script().equals(script)).findFirst();
    }

    /** What one player has handed in. */
    public List<HandIn> by(Player player) {
        return all.stream().filter(piece -> piece.player() == player.id()).toList();
    }

    /** Adds a piece, in place of the same player's earlier one of that kind and title. */
    HandIns with(Player player, Script script) {
        if (script.bytes() > SIZE_LIMIT) {
            throw TooLargeException.over("This work", SIZE_LIMIT);
        }
        List<HandIn> pieces = new ArrayList<>(all);
        pieces.removeIf(piece -> piece.player() == player.id()
                && piece.kind() == script.kind()
                && Typed.alike(piece.title(), script.title()));
        pieces.add(
                new HandIn(script.id(), script.kind(), script.title(), player.id(), player.nickname(), script.bytes()));
        HandIns more = new HandIns(pieces);
        if (more.by(player).size() > PLAYER_LIMIT) {
            throw new TooLargeException(
                    "You can hand in up to " + PLAYER_LIMIT + " pieces. Ask your host to clear one.");
        }
        if (pieces.size() > COUNT_LIMIT
                || pieces.stream().mapToInt(HandIn::bytes).sum() > TOTAL_LIMIT) {
            throw new TooLargeException(
                    "A room holds up to 1,000 pieces of work and 8 MB. Ask your host to clear some.");
        }
        return more;
    }

    HandIns without(String script) {
        return new HandIns(
                all.stream().filter(piece -> !piece.script().equals(script)).toList());
    }
}
