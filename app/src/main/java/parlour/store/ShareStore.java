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

    private final Transactions store;

    public ShareStore(Database database) {
        store = new Transactions(database, SQL);
    }

    /** How many bytes a story takes to store. */
    public static int sizeOf(FilledStory story) {
        return FilledStoryJson.write(story).getBytes(StandardCharsets.UTF_8).length;
    }

    /** Stores a story under its new id. */
    public void add(SharedStory shared) {
        store.change(
                "insert",
                "id",
                shared.id(),
                "maker",
                shared.maker(),
                "sharedAt",
                shared.sharedAt(),
                "size",
                sizeOf(shared.story()),
                "story",
                FilledStoryJson.write(shared.story()));
    }

    /** The story with an id. */
    public Optional<SharedStory> find(String id) {
        return store.read(sql -> sql.find("find", ROW, "id", id));
    }

    /** The id under which a maker has already shared this very story. */
    public Optional<String> idOf(String maker, FilledStory story) {
        return store.read(sql -> sql.text("find-same", "maker", maker, "story", FilledStoryJson.write(story)));
    }

    /** A maker's stories, newest first. */
    public List<SharedStory> by(String maker) {
        return store.read(sql -> sql.list("by-maker", ROW, "maker", maker));
    }

    /** Everyone's latest stories, newest first. */
    public List<SharedStory> newest(int limit) {
        return store.read(sql -> sql.list("newest", ROW, "limit", limit));
    }

    /** How many stories a maker has shared. */
    public long countBy(String maker) {
        return store.read(sql -> sql.number("count-by-maker", "maker", maker));
    }

    /** The bytes that all the stories take. */
    public long totalSize() {
        return store.read(sql -> sql.number("total-size"));
    }

    /** Deletes a story, leaving no copy in the database's files. */
    public void delete(String id) {
        store.erase("delete", "id", id);
    }
}
