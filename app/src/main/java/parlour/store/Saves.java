package parlour.store;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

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

    private final Database database;

    public Saves(Database database) {
        this.database = database;
    }

    /** A player's game of a story. */
    public Optional<Save> find(String player, String story) {
        return database.read(handle -> handle.createQuery(SQL.get("find"))
                .bind("player", player)
                .bind("story", story)
                .map((row, context) -> new Save(
                        row.getLong("revision"),
                        row.getString("journal"),
                        row.getString("endings"),
                        row.getString("unreadable")))
                .findOne());
    }

    /** The endings that a player has found in each story that they have begun. */
    public Map<String, String> endingsFound(String player) {
        return database.read(handle -> handle.createQuery(SQL.get("endings"))
                .bind("player", player)
                .map((row, context) -> Map.entry(row.getString("story"), row.getString("endings")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** Stores a save if the one there is the revision before it, and says whether it was. */
    public boolean advance(String player, String story, Save save, Instant now) {
        return database.write(handle -> handle.createUpdate(SQL.get(save.revision() == 1 ? "insert" : "update"))
                        .bind("player", player)
                        .bind("story", story)
                        .bind("revision", save.revision())
                        .bind("journal", save.journal())
                        .bind("endings", save.endings())
                        .bind("unreadable", save.unreadable())
                        .bind("size", save.size())
                        .bind("now", now.toEpochMilli())
                        .execute())
                == 1;
    }

    /** The size of all saves together. */
    public long totalSize() {
        return database.read(handle ->
                handle.createQuery(SQL.get("total-size")).mapTo(Long.class).one());
    }

    /** Deletes the games last played before a time. */
    public void deleteIdleSince(Instant cutoff) {
        forget(database.write(handle -> handle.createUpdate(SQL.get("delete-idle"))
                .bind("cutoff", cutoff.toEpochMilli())
                .execute()));
    }

    /** Deletes everybody's games of a story. */
    public void deleteStory(String story) {
        forget(database.write(handle -> handle.createUpdate(SQL.get("delete-story"))
                .bind("story", story)
                .execute()));
    }

    private void forget(int deleted) {
        if (deleted > 0) {
            database.forgetDeleted();
        }
    }
}
