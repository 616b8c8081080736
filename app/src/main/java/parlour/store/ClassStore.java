package parlour.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.mapper.RowMapper;
import parlour.classes.Pupil;
import parlour.classes.PupilCode;
import parlour.classes.Quotas;
import parlour.classes.SchoolClass;
import parlour.text.TooLargeException;

/** Classes, their pupils, and who is signed in. */
public final class ClassStore {
    private static final Sql SQL = Sql.load("classes");
    private static final RowMapper<SchoolClass> CLASS = (row, context) -> new SchoolClass(
            row.getString("id"),
            row.getString("name"),
            row.getString("teacher_key"),
            row.getBoolean("holds_comments"),
            Instant.ofEpochMilli(row.getLong("made_at")));
    private static final RowMapper<Pupil> PUPIL = (row, context) -> new Pupil(
            row.getString("id"),
            row.getString("class_id"),
            row.getString("name"),
            new PupilCode(row.getString("code")));

    /** A browser in which a pupil gave their code, and when it was last used. */
    public record SignIn(Pupil pupil, Instant seenAt) {}

    private final Transactions store;

    public ClassStore(Database database) {
        store = new Transactions(database, SQL);
    }

    /** Stores a new class with its pupils. */
    public void add(SchoolClass made, List<Pupil> pupils) {
        store.apply(sql -> {
            if (sql.number("count") >= Quotas.CLASSES) {
                throw new TooLargeException("This Parlour has its limit of 1,000 classes. Delete one first.");
            }
            sql.change(
                    "insert",
                    "id",
                    made.id(),
                    "name",
                    made.name(),
                    "key",
                    made.teacherKey(),
                    "holds",
                    made.holdsComments(),
                    "now",
                    made.madeAt());
            enrol(sql, made.id(), pupils);
        });
    }

    /** Every class, the newest first. */
    public List<SchoolClass> all() {
        return store.read(sql -> sql.list("all", CLASS));
    }

    /** The class with an id. */
    public Optional<SchoolClass> find(String id) {
        return store.read(sql -> sql.find("find", CLASS, "id", id));
    }

    /** Gives a class another name. */
    public void rename(String id, String name) {
        store.change("rename", "id", id, "name", name);
    }

    /** Gives a class another teacher's key. */
    public void setKey(String id, String key) {
        store.change("set-key", "id", id, "key", key);
    }

    /** Sets whether pupils' comments wait for approval. */
    public void setHolding(String id, boolean holds) {
        store.change("set-holding", "id", id, "holds", holds);
    }

    /** Deletes a class and all that is in it. */
    public void delete(String id) {
        store.erase("delete", "id", id);
    }

    /** Adds pupils to a class, after those that it has. */
    public void enrol(String classId, List<Pupil> pupils) {
        store.apply(sql -> enrol(sql, classId, pupils));
    }

    /** A class's pupils, in the order that they were added. */
    public List<Pupil> pupils(String classId) {
        return store.read(sql -> sql.list("pupils", PUPIL, "class", classId));
    }

    /** The pupil whose card has a code. */
    public Optional<Pupil> holderOf(PupilCode code) {
        return store.read(sql -> sql.find("holder", PUPIL, "code", code.signs()));
    }

    /** Gives a pupil another name. */
    public void renamePupil(String pupil, String name) {
        store.change("rename-pupil", "id", pupil, "name", name);
    }

    /** Gives a pupil another code, and signs them out everywhere. */
    public void setCode(String pupil, PupilCode code) {
        store.apply(sql -> {
            sql.change("set-code", "id", pupil, "code", code.signs());
            sql.change("sign-out-pupil", "id", pupil);
        });
    }

    /** Deletes a pupil, their work, and the conversations that they began on others' work. */
    public void deletePupil(String pupil) {
        store.erase(sql -> {
            sql.change("delete-pupils-threads", "id", pupil);
            sql.change("delete-pupils-media", "id", pupil);
            sql.change("delete-pupil", "id", pupil);
        });
    }

    /** Signs a pupil in, if they still have that code, and clears away sign-ins not used since {@code stale}. */
    public void signIn(String token, PupilCode code, Instant now, Instant stale) {
        store.apply(sql -> {
            sql.change("sign-out-idle", "stale", stale);
            sql.change("sign-in", "token", token, "code", code.signs(), "now", now);
        });
    }

    /** The sign-in with a token, however long it has been idle. */
    public Optional<SignIn> signedIn(String token) {
        return store.read(sql -> sql.find(
                "signed-in",
                (row, context) -> new SignIn(PUPIL.map(row, context), Instant.ofEpochMilli(row.getLong("seen_at"))),
                "token",
                token));
    }

    /** Whether any sign-in has been used since a time. */
    public boolean anySeenSince(Instant time) {
        return store.read(sql -> sql.number("count-seen", "since", time)) > 0;
    }

    /** Notes that a sign-in was used. */
    public void touch(String token, Instant now) {
        store.change("touch", "token", token, "now", now);
    }

    /** Ends one sign-in. */
    public void signOut(String token) {
        store.change("sign-out", "token", token);
    }

    private static void enrol(NamedStatements sql, String classId, List<Pupil> pupils) {
        if (sql.number("count-pupils", "class", classId) + pupils.size() > Quotas.PUPILS) {
            throw new TooLargeException("A class can have at most " + Quotas.PUPILS + " pupils. Make another class.");
        }
        long place = sql.number("last-place", "class", classId);
        for (Pupil pupil : pupils) {
            sql.change(
                    "insert-pupil",
                    "id",
                    pupil.id(),
                    "class",
                    classId,
                    "name",
                    pupil.name(),
                    "code",
                    pupil.code().signs(),
                    "place",
                    ++place);
        }
    }
}
