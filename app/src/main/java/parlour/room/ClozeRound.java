package parlour.room;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import parlour.fill.cloze.ClozeAttempt;
import parlour.fill.cloze.ClozeReport.Entrant;
import parlour.text.Message;
import parlour.text.TooLargeException;

/**
 * A cloze that each player does on their own, and may go on correcting until the host shows the answers.
 *
 * @param entrants by player id, those who have had words marked. A score outlasts its player's leaving.
 * @param closed whether the answers are out
 */
public record ClozeRound(String copy, String title, Map<Integer, Entrant> entrants, boolean closed) implements Round {
    /** Every player's words are in the room's one row. */
    private static final int GAP_LIMIT = 100;

    public ClozeRound {
        entrants = Map.copyOf(entrants);
    }

    /** Sets a cloze of so many gaps. */
    public static ClozeRound of(RoomCopy copy, int gaps) {
        if (gaps > GAP_LIMIT) {
            throw new TooLargeException("A room can do a cloze of up to " + GAP_LIMIT + " gaps.");
        }
        return new ClozeRound(copy.id(), copy.title(), Map.of(), false);
    }

    /** What a player has made of it so far. */
    public ClozeAttempt attemptOf(Player player) {
        Entrant entrant = entrants.get(player.id());
        return entrant == null ? ClozeAttempt.NONE : entrant.attempt();
    }

    /** Everyone who is here or has a score, in the order that they joined. */
    public List<Entrant> everyone(Roster roster) {
        Map<Integer, Entrant> all = new TreeMap<>(entrants);
        roster.players().forEach(player -> all.put(player.id(), new Entrant(player.nickname(), attemptOf(player))));
        return List.copyOf(all.values());
    }

    /** The round with its answers out. */
    public ClozeRound close() {
        return new ClozeRound(copy, title, entrants, true);
    }

    /** Takes a player's words. The same words again change nothing, so a phone may safely send them twice. */
    ClozeRound mark(Player player, List<String> words) {
        if (closed) {
            throw new OutOfTurnException(Message.of("cloze.over"));
        }
        ClozeAttempt attempt = attemptOf(player).then(words);
        Map<Integer, Entrant> changed = new HashMap<>(entrants);
        if (attempt.hasBegun()) {
            changed.put(player.id(), new Entrant(player.nickname(), attempt));
        }
        return new ClozeRound(copy, title, changed, false);
    }
}
