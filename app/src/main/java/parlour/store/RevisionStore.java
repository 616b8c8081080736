package parlour.store;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.mapper.RowMapper;
import parlour.classes.Manuscript;
import parlour.classes.Quotas;
import parlour.classes.Thinning;
import parlour.classes.Work;
import parlour.classes.WorkRevision;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.TooLargeException;

/** The text of pupils' work, as it is and as it was. */
public final class RevisionStore {
    private static final Sql SQL = Sql.load("revisions");
    private static final RowMapper<WorkRevision> REVISION = (row, context) -> new WorkRevision(
            row.getLong("number"),
            Instant.ofEpochMilli(row.getLong("begun_at")),
            Instant.ofEpochMilli(row.getLong("saved_at")),
            row.getBoolean("kept"),
            row.getLong("bytes"));

    /**
     * What a pupil's work now says.
     *
     * @param opening its first few words
     */
    public record Version(String title, String opening, Manuscript manuscript) {
        private int bytes() {
            return manuscript.json().getBytes(StandardCharsets.UTF_8).length;
        }
    }

    /**
     * A version to store.
     *
     * @param task the task that new work answers, or empty
     * @param base the revision that it was written from, or 0 for new work
     * @param keepBase whether that revision must stay in the history
     */
    public record Edit(
            String pupil, String key, Work.Kind kind, String task, long base, boolean keepBase, Version version) {
        private String work() {
            return Work.id(pupil, key);
        }
    }

    /** A revision's number and its manuscript as JSON. */
    public record Body(long revision, String json) {}

    private final Transactions store;

    public RevisionStore(Database database) {
        store = new Transactions(database, SQL);
    }

    /**
     * Commits an edit and returns its revision. If the work has moved on from the edit's base and says something else,
     * it stores nothing and returns nothing. Work that is not there is begun, whatever the base.
     */
    public Optional<Long> save(Edit edit, Instant now) {
        int bytes = edit.version().bytes();
        return store.write(sql -> {
            if (lock(sql, edit) == 0 && begin(sql, edit, now)) {
                // After a restore a device may hold a later number than the server, and must not meet it again.
                return Optional.of(append(sql, edit, edit.base() + 1, now));
            }
            WorkRevision newest =
                    sql.find("newest", REVISION, "id", edit.work()).orElseThrow();
            if (newest.bytes() == bytes
                    && sql.text("body", "id", edit.work(), "number", newest.number())
                            .orElseThrow()
                            .equals(edit.version().manuscript().json())) {
                label(sql, edit, newest.number(), newest.savedAt());
                return Optional.of(newest.number());
            }
            if (newest.number() != edit.base()) {
                return Optional.empty();
            }
            long number = newest.number() + 1;
            if (edit.keepBase()) {
                sql.change("keep", "id", edit.work(), "number", newest.number());
            } else if (Thinning.replaces(newest, now)) {
                sql.change("drop", "id", edit.work(), "number", newest.number());
                insert(sql, edit, new WorkRevision(number, newest.begunAt(), now, false, bytes));
                label(sql, edit, number, now);
                return Optional.of(number);
            }
            return Optional.of(append(sql, edit, number, now));
        });
    }

    /** Stores imported work with the history that it had, oldest first. The last edit is the work as it stands. */
    public void restore(Map<WorkRevision, Edit> history) {
        store.apply(sql -> history.forEach((revision, edit) -> {
            if (lock(sql, edit) == 0) {
                begin(sql, edit, revision.savedAt());
            }
            insert(sql, edit, revision);
            label(sql, edit, revision.number(), revision.savedAt());
        }));
    }

    /** A work's revisions, the newest first. */
    public List<WorkRevision> history(String work) {
        return store.read(sql -> sql.list("history", REVISION, "id", work));
    }

    /** One revision's manuscript as JSON. */
    public Optional<String> body(String work, long number) {
        return store.read(sql -> sql.text("body", "id", work, "number", number));
    }

    /** A work's newest revision. */
    public Optional<Body> newest(String work) {
        return store.read(sql -> sql.find(
                "newest-body", (row, context) -> new Body(row.getLong("number"), row.getString("body")), "id", work));
    }

    /** The hashes of the pictures and sounds that any revision of a work names. */
    public Set<String> hashes(String work) {
        return store.read(sql -> sql.list("media", (row, context) -> row.getString(1), "id", work)).stream()
                .flatMap(hashes -> Stream.of(hashes.split(" ", -1)))
                .collect(Collectors.toSet());
    }

    /** Adds the work's row, and says whether it was this call that did. */
    private static boolean begin(NamedStatements sql, Edit edit, Instant now) {
        if (sql.number("count-works", "pupil", edit.pupil()) >= Quotas.WORKS) {
            throw new TooLargeException(Message.of("classes.tooManyWorks", Quotas.WORKS));
        }
        int added = sql.change(
                "begin",
                "id",
                edit.work(),
                "pupil",
                edit.pupil(),
                "task",
                edit.task(),
                "kind",
                edit.kind(),
                "now",
                now);
        if (lock(sql, edit) == 0) {
            throw new BadInputException(Message.of("classes.notAStory"));
        }
        return added == 1;
    }

    private static int lock(NamedStatements sql, Edit edit) {
        return sql.change("lock", "id", edit.work(), "kind", edit.kind());
    }

    private static long append(NamedStatements sql, Edit edit, long number, Instant now) {
        insert(
                sql,
                edit,
                new WorkRevision(number, now, now, false, edit.version().bytes()));
        label(sql, edit, number, now);
        Set<Long> inUse = Set.copyOf(sql.list("in-use", (row, context) -> row.getLong(1), "id", edit.work()));
        for (long surplus : Thinning.surplus(sql.list("history", REVISION, "id", edit.work()), inUse, now)) {
            sql.change("drop", "id", edit.work(), "number", surplus);
        }
        if (sql.number("bytes", "pupil", edit.pupil()) > Quotas.TEXT_BYTES) {
            throw new TooLargeException(Message.of("classes.tooMuchText", Quotas.TEXT_BYTES >> 20));
        }
        return number;
    }

    private static void insert(NamedStatements sql, Edit edit, WorkRevision revision) {
        sql.change(
                "insert",
                "id",
                edit.work(),
                "number",
                revision.number(),
                "begun",
                revision.begunAt(),
                "saved",
                revision.savedAt(),
                "kept",
                revision.kept(),
                "bytes",
                revision.bytes(),
                "media",
                String.join(" ", edit.version().manuscript().hashes()),
                "body",
                edit.version().manuscript().json());
    }

    private static void label(NamedStatements sql, Edit edit, long number, Instant changed) {
        sql.change(
                "label",
                "id",
                edit.work(),
                "title",
                edit.version().title(),
                "opening",
                edit.version().opening(),
                "number",
                number,
                "now",
                changed);
    }
}
