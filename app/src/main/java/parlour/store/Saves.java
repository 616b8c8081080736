package parlour.store;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.mapper.RowMapper;

/** Browsers' saved games, one for each player and story. */
public final class Saves {
    private static final Sql SQL = Sql.load("saves");

    /** About what a row costs on disk before anything is put in it. */
    private static final long ROW_BYTES = 256;

    /**
     * One saved game.
     *
     * @param revision counted from 1
     * @param endings those found, in the form that the engine stores them
     * @param unreadable an earlier journal that could not be read, or empty
     */
    public record Save(long revision, String journal, String endings, String unreadable) {
        /** What stands in for a game that has never been saved. */
        public static final Save NONE = new Save(0, "", "", "");

        /** About how many bytes it takes to store. */
        public long size() {
            return ROW_BYTES + (journal + endings + unreadable).getBytes(StandardCharsets.UTF_8).length;
        }
    }

    private static final RowMapper<Save> SAVE = (row, context) -> new Save(
            row.getLong("revision"), row.getString("journal"), row.getString("endings"), row.getString("unreadable"));

    private final Transactions store;

    public Saves(Database database) {
        store = new Transactions(database, SQL);
    }

    /** A player's game of a story. */
    public Optional<Save> find(String player, String story) {
        return store.read(sql -> sql.find("find", SAVE, "player", player, "story", story));
    }

    /** The endings that a player has found in each story that they have begun. */
    public Map<String, String> endingsFound(String player) {
        RowMapper<Map.Entry<String, String>> found =
                (row, context) -> Map.entry(row.getString("story"), row.getString("endings"));
        return store.read(sql -> sql.list("endings", found, "player", player)).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Stores a save if the one there is the revision before it, and says whether it was. */
    public boolean advance(String player, String story, Save save, Instant now) {
        Object[] row = {
            "player", player,
            "story", story,
            "revision", save.revision(),
            "journal", save.journal(),
            "endings", save.endings(),
            "unreadable", save.unreadable(),
            "size", save.size(),
            "now", now
        };
        return store.change(save.revision() == 1 ? "insert" : "update", row) == 1;
    }

    /** The size of all saves together. */
    public long totalSize() {
        return store.read(sql -> sql.number("total-size"));
    }

    /** Deletes the games last played before a time. */
    public void deleteIdleSince(Instant cutoff) {
        store.erase("delete-idle", "cutoff", cutoff);
    }

    /** Deletes everybody's games of a story. */
    public void deleteStory(String story) {
        store.erase("delete-story", "story", story);
    }
}
