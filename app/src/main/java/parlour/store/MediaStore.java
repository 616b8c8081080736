package parlour.store;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import parlour.classes.Quotas;
import parlour.text.Message;
import parlour.text.TooLargeException;

/** The pictures and sounds of a class, by their owner, who is a pupil or a task, and the hash of their bytes. */
public final class MediaStore {
    private static final Sql SQL = Sql.load("media");

    /** A picture or sound, and the content type that its bytes showed it to be. */
    @SuppressWarnings("ArrayRecordComponent") // It is passed along, and never compared or changed.
    public record StoredMedium(String type, byte[] bytes) {}

    private final Transactions store;

    public MediaStore(Database database) {
        store = new Transactions(database, SQL);
    }

    /** Stores a picture or sound, if its owner does not have it already. */
    public void add(String classId, String owner, String hash, StoredMedium medium, Instant now) {
        store.apply(sql -> {
            if (sql.change("touch", "owner", owner, "hash", hash, "now", now) == 1) {
                return;
            }
            int size = medium.bytes().length;
            if (sql.number("owners-bytes", "owner", owner) + size > Quotas.PUPIL_MEDIA_BYTES) {
                throw new TooLargeException(Message.of("classes.tooManyMedia", Quotas.PUPIL_MEDIA_BYTES >> 20));
            }
            if (sql.number("class-bytes", "class", classId) + size > Quotas.CLASS_MEDIA_BYTES) {
                throw new TooLargeException(Message.of("classes.classIsFull", Quotas.CLASS_MEDIA_BYTES >> 20));
            }
            sql.change(
                    "insert",
                    "owner",
                    owner,
                    "hash",
                    hash,
                    "class",
                    classId,
                    "type",
                    medium.type(),
                    "now",
                    now,
                    "bytes",
                    size,
                    "body",
                    medium.bytes());
        });
    }

    /** One of an owner's pictures or sounds. */
    public Optional<StoredMedium> find(String owner, String hash) {
        return store.read(sql -> sql.find(
                "find",
                (row, context) -> new StoredMedium(row.getString("type"), row.getBytes("body")),
                "owner",
                owner,
                "hash",
                hash));
    }

    /** The hashes of all that an owner has. */
    public List<String> hashes(String owner) {
        return store.read(sql -> sql.list("hashes", (row, context) -> row.getString(1), "owner", owner));
    }

    /** The size of a class's media. */
    public long bytesIn(String classId) {
        return store.read(sql -> sql.number("class-bytes", "class", classId));
    }

    /** Deletes what a pupil added before a time, if no revision of theirs names it. */
    public void dropUnused(String pupil, Instant before) {
        List<String> old = store.read(
                sql -> sql.list("added-before", (row, context) -> row.getString(1), "owner", pupil, "before", before));
        dropUnused(pupil, old);
    }

    /** Deletes those of a pupil's hashes that no revision of theirs names. */
    public void dropUnused(String pupil, Collection<String> hashes) {
        if (!hashes.isEmpty()) {
            store.erase(sql -> hashes.forEach(hash -> sql.change("drop-unused", "owner", pupil, "hash", hash)));
        }
    }
}
