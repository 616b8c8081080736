package parlour.store;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.mapper.RowMapper;
import parlour.fill.FilledStory;
import parlour.fill.SharedStory;

/** The fill-ins that people have shared. */
public final class ShareStore {
    private static final Sql SQL = Sql.load("shares");
    private static final RowMapper<SharedStory> ROW = (row, context) -> new SharedStory(
            row.getString("id"),
            row.getString("maker"),
            Instant.ofEpochMilli(row.getLong("shared_at")),
            FilledStoryJson.read(row.getString("story")));

    private final Database database;

    public ShareStore(Database database) {
        this.database = database;
    }

    /** How many bytes a story takes to store. */
    public static int sizeOf(FilledStory story) {
        return FilledStoryJson.write(story).getBytes(StandardCharsets.UTF_8).length;
    }

    /** Stores a story under its new id. */
    public void add(SharedStory shared) {
        database.write(handle -> handle.createUpdate(SQL.get("insert"))
                .bind("id", shared.id())
                .bind("maker", shared.maker())
                .bind("sharedAt", shared.sharedAt().toEpochMilli())
                .bind("size", sizeOf(shared.story()))
                .bind("story", FilledStoryJson.write(shared.story()))
                .execute());
    }

    /** The story with an id. */
    public Optional<SharedStory> find(String id) {
        return database.read(handle ->
                handle.createQuery(SQL.get("find")).bind("id", id).map(ROW).findOne());
    }

    /** The id under which a maker has already shared this very story. */
    public Optional<String> idOf(String maker, FilledStory story) {
        return database.read(handle -> handle.createQuery(SQL.get("find-same"))
                .bind("maker", maker)
                .bind("story", FilledStoryJson.write(story))
                .mapTo(String.class)
                .findOne());
    }

    /** A maker's stories, newest first. */
    public List<SharedStory> by(String maker) {
        return database.read(handle -> handle.createQuery(SQL.get("by-maker"))
                .bind("maker", maker)
                .map(ROW)
                .list());
    }

    /** Everyone's latest stories, newest first. */
    public List<SharedStory> newest(int limit) {
        return database.read(handle -> handle.createQuery(SQL.get("newest"))
                .bind("limit", limit)
                .map(ROW)
                .list());
    }

    /** How many stories a maker has shared. */
    public int countBy(String maker) {
        return database.read(handle -> handle.createQuery(SQL.get("count-by-maker"))
                .bind("maker", maker)
                .mapTo(Integer.class)
                .one());
    }

    /** The bytes that all the stories take. */
    public long totalSize() {
        return database.read(handle ->
                handle.createQuery(SQL.get("total-size")).mapTo(Long.class).one());
    }

    /** Deletes a story, leaving no copy in the database's files. */
    public void delete(String id) {
        database.write(
                handle -> handle.createUpdate(SQL.get("delete")).bind("id", id).execute());
        database.forgetDeleted();
    }
}
