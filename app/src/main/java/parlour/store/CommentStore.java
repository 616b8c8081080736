package parlour.store;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jdbi.v3.core.mapper.RowMapper;
import parlour.classes.SceneAnchor;
import parlour.classes.WorkComment;

/** What teachers and pupils have said about work. Lists come oldest first. */
public final class CommentStore {
    private static final Sql SQL = Sql.load("comments");
    private static final RowMapper<WorkComment> COMMENT = (row, context) -> new WorkComment(
            row.getString("id"),
            row.getString("work"),
            Objects.requireNonNullElse(row.getString("author"), ""),
            row.getString("thread"),
            SceneAnchor.parse(row.getString("anchor")),
            Instant.ofEpochMilli(row.getLong("made_at")),
            row.getBoolean("held"),
            row.getBoolean("done"),
            row.getString("body"));

    private final Transactions store;

    public CommentStore(Database database) {
        store = new Transactions(database, SQL);
    }

    /** Stores a new comment. */
    public void add(WorkComment comment) {
        store.change(
                "insert",
                "id",
                comment.id(),
                "work",
                comment.work(),
                "author",
                comment.author(),
                "thread",
                comment.thread(),
                "anchor",
                comment.anchor().json(),
                "now",
                comment.madeAt(),
                "held",
                comment.held(),
                "done",
                comment.done(),
                "body",
                comment.text());
    }

    /** The comments on one piece of work. */
    public List<WorkComment> on(String work) {
        return store.read(sql -> sql.list("on-work", COMMENT, "work", work));
    }

    /** The comments on all of a pupil's work. */
    public List<WorkComment> to(String pupil) {
        return store.read(sql -> sql.list("to-pupil", COMMENT, "pupil", pupil));
    }

    /** The comments on all of a class's work. */
    public List<WorkComment> in(String classId) {
        return store.read(sql -> sql.list("in-class", COMMENT, "class", classId));
    }

    /** How many of a class's comments are held. */
    public long countHeld(String classId) {
        return store.read(sql -> sql.number("count-held", "class", classId));
    }

    /** Lets a held comment through. */
    public void approve(String id) {
        store.change("approve", "id", id);
    }

    /** Ticks a conversation off, or opens it again. */
    public void setDone(String thread, boolean done) {
        store.change("set-done", "id", thread, "done", done);
    }

    /** Notes what has become of a comment's scene. */
    public void move(String id, SceneAnchor anchor) {
        store.change("move", "id", id, "anchor", anchor.json());
    }

    /** Deletes a comment, with its answers if it began a conversation. */
    public void delete(String id) {
        store.erase("delete", "id", id);
    }
}
