package parlour.store;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.mapper.RowMapper;
import parlour.classes.Assessment;
import parlour.classes.PeerReview;
import parlour.classes.Work;

/** Pupils' work and what has become of it. Its text is in {@link RevisionStore}. */
public final class WorkStore {
    private static final Sql SQL = Sql.load("works");
    private static final RowMapper<Work> WORK = (row, context) -> new Work(
            row.getString("id"),
            row.getString("pupil"),
            Objects.requireNonNullElse(row.getString("task"), ""),
            Work.Kind.valueOf(row.getString("kind")),
            row.getString("title"),
            row.getString("opening"),
            row.getLong("revision"),
            Instant.ofEpochMilli(row.getLong("changed_at")),
            row.getBoolean("binned"),
            row.getLong("handed_in"),
            row.getLong("shelved"),
            new Assessment(
                    row.getLong("assessed"),
                    row.getInt("words"),
                    row.getInt("scenes"),
                    row.getInt("endings"),
                    Assessment.Grade.valueOf(row.getString("grade")),
                    row.getString("verdict"),
                    row.getBoolean("flagged")));
    private static final RowMapper<PeerReview> REVIEW =
            (row, context) -> new PeerReview(row.getString("reader"), row.getString("work"), row.getLong("revision"));

    private final Transactions store;

    public WorkStore(Database database) {
        store = new Transactions(database, SQL);
    }

    /** A piece of work, if it is in that class. */
    public Optional<Work> find(String classId, String id) {
        return store.read(sql -> sql.find("find", WORK, "class", classId, "id", id));
    }

    /** A pupil's work, with what is in the bin, the latest changed first. */
    public List<Work> by(String pupil) {
        return store.read(sql -> sql.list("by-pupil", WORK, "pupil", pupil));
    }

    /** A class's work, with what is in the bins, the latest changed first. */
    public List<Work> in(String classId) {
        return store.read(sql -> sql.list("in-class", WORK, "class", classId));
    }

    /** What is on a class's shelf, by title. */
    public List<Work> shelf(String classId) {
        return store.read(sql -> sql.list("shelf", WORK, "class", classId));
    }

    /** Puts work in its pupil's bin, or takes it out. */
    public void setBinned(String id, boolean binned) {
        store.change("set-binned", "id", id, "binned", binned);
    }

    /** Hands in the newest revision, for a task or for none. */
    public void handIn(String id, String task) {
        store.apply(sql -> {
            sql.change("hand-in", "id", id, "task", task);
            sql.change("keep-newest", "id", id);
        });
    }

    /** Marks imported work as it was marked. */
    public void mark(String id, boolean binned, long handedIn, long shelved) {
        store.change("mark", "id", id, "binned", binned, "handedIn", handedIn, "shelved", shelved);
    }

    /** Undoes a hand-in. */
    public void handBack(String id) {
        store.change("hand-back", "id", id);
    }

    /** Puts a revision on the class shelf, and says whether it was still there to put. */
    public boolean shelve(String id, long revision) {
        return store.write(sql -> keep(sql, id, revision) && sql.change("shelve", "id", id, "revision", revision) == 1);
    }

    /** Takes work off the class shelf. */
    public void unshelve(String id) {
        store.change("shelve", "id", id, "revision", 0);
    }

    /** Stores an assessment, unless there is one of a later revision. */
    public void assess(String id, Assessment found) {
        store.change(
                "assess",
                "id",
                id,
                "revision",
                found.revision(),
                "words",
                found.words(),
                "scenes",
                found.scenes(),
                "endings",
                found.endings(),
                "grade",
                found.grade(),
                "verdict",
                found.verdict(),
                "flagged",
                found.flagged());
    }

    /** Deletes work with its history and comments. */
    public void delete(String id) {
        store.erase("delete", "id", id);
    }

    /** Who is reviewing what in a class. */
    public List<PeerReview> reviews(String classId) {
        return store.read(sql -> sql.list("reviews", REVIEW, "class", classId));
    }

    /** Replaces a class's peer reviews. Where a later save has replaced the revision dealt, that save is reviewed. */
    public void setReviews(String classId, List<PeerReview> reviews) {
        store.apply(sql -> {
            sql.change("end-reviews", "class", classId);
            for (PeerReview review : reviews) {
                long revision = review.revision();
                if (!keep(sql, review.work(), revision)) {
                    sql.change("keep-newest", "id", review.work());
                    revision = sql.number("newest", "id", review.work());
                }
                sql.change("insert-review", "reader", review.reader(), "id", review.work(), "revision", revision);
            }
        });
    }

    private static boolean keep(NamedStatements sql, String id, long revision) {
        sql.change("lock", "id", id);
        return sql.change("keep", "id", id, "revision", revision) == 1;
    }
}
