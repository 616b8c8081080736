package parlour.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jspecify.annotations.Nullable;
import parlour.room.Room;
import parlour.room.RoomCode;
import parlour.room.RoomCopy;

/** Rooms and their copies in the database. Changes to one room take turns, whichever server makes them. */
public final class RoomStore {
    static final Sql SQL = Sql.load("rooms");

    private static final RowMapper<StoredRoom> ROOM = (row, context) -> new StoredRoom(
            new RoomCode(row.getString("code")), row.getLong("version"), RoomFormat.readRoom(row.getString("state")));

    private final Database database;

    public RoomStore(Database database) {
        this.database = database;
    }

    /** Adds an empty room, unless the code is taken. */
    public boolean create(RoomCode code, Instant now) {
        return database.write(handle -> handle.createUpdate(SQL.get("insert"))
                        .bind("code", code.letters())
                        .bind("now", now.toEpochMilli())
                        .bind("state", RoomFormat.write(Room.EMPTY))
                        .execute())
                == 1;
    }

    /** The room with that code. */
    public Optional<StoredRoom> find(RoomCode code) {
        return database.read(handle -> select(handle, "find", code));
    }

    /** Every room, the latest changed first. */
    public List<StoredRoom> all() {
        return database.read(
                handle -> handle.createQuery(SQL.get("all")).map(ROOM).list());
    }

    /** The version of every room. */
    public Map<RoomCode, Long> versions() {
        return database.read(handle -> handle.createQuery(SQL.get("versions"))
                .map((row, context) -> Map.entry(new RoomCode(row.getString("code")), row.getLong("version")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /**
     * Applies a rule to the room as it now is, if there is one, and returns what was saved. A new copy is saved with
     * it, and those that it has done with are deleted.
     */
    public Optional<StoredRoom> change(RoomCode code, Instant now, @Nullable RoomCopy added, UnaryOperator<Room> rule) {
        // Pictures make this slow, so it is done before the room is locked.
        String body = added == null ? "" : RoomFormat.write(added);
        return database.write(handle -> select(handle, database.isShared() ? "lock" : "find", code)
                .map(before -> {
                    Room room = rule.apply(before.room());
                    if (room.equals(before.room())) {
                        return before;
                    }
                    StoredRoom after = new StoredRoom(code, before.version() + 1, room);
                    update(handle, after, now);
                    keepCopies(handle, before.room().copies(), after, added, body);
                    announce(handle, code);
                    return after;
                }));
    }

    /** A copy that some room still needs. */
    public Optional<RoomCopy> copy(String id) {
        return database.read(handle -> handle.createQuery(SQL.get("find-script"))
                        .bind("id", id)
                        .mapTo(String.class)
                        .findOne())
                .map(RoomFormat::readCopy);
    }

    /** The size of the copies of all rooms together. */
    public long copyBytes() {
        return database.read(handle ->
                handle.createQuery(SQL.get("script-bytes")).mapTo(Long.class).one());
    }

    /** Deletes a room and all that is in it. */
    public void delete(RoomCode code) {
        database.write(handle -> {
            announce(handle, code);
            return handle.createUpdate(SQL.get("delete"))
                    .bind("code", code.letters())
                    .execute();
        });
        database.forgetDeleted();
    }

    /** Deletes the rooms that have not changed since a time. */
    public void deleteIdleSince(Instant time) {
        int deleted = database.write(handle -> handle.createUpdate(SQL.get("delete-idle"))
                .bind("before", time.toEpochMilli())
                .execute());
        if (deleted > 0) {
            database.forgetDeleted();
        }
    }

    /** Starts passing on word of changed rooms, if other servers can change them. */
    public Optional<RoomNews> listen(Consumer<RoomCode> changed) {
        return database.isShared() ? Optional.of(RoomNews.start(database.unpooled(), changed)) : Optional.empty();
    }

    private static Optional<StoredRoom> select(Handle handle, String statement, RoomCode code) {
        return handle.createQuery(SQL.get(statement))
                .bind("code", code.letters())
                .map(ROOM)
                .findOne();
    }

    private static void update(Handle handle, StoredRoom stored, Instant now) {
        handle.createUpdate(SQL.get("update"))
                .bind("code", stored.code().letters())
                .bind("version", stored.version())
                .bind("now", now.toEpochMilli())
                .bind("state", RoomFormat.write(stored.room()))
                .execute();
    }

    private static void keepCopies(
            Handle handle, Set<String> before, StoredRoom after, @Nullable RoomCopy added, String body) {
        Set<String> needed = after.room().copies();
        for (String id : before) {
            if (!needed.contains(id)) {
                handle.createUpdate(SQL.get("delete-script")).bind("id", id).execute();
            }
        }
        if (added != null && needed.contains(added.id()) && !before.contains(added.id())) {
            handle.createUpdate(SQL.get("insert-script"))
                    .bind("id", added.id())
                    .bind("code", after.code().letters())
                    .bind("bytes", added.bytes())
                    .bind("body", body)
                    .execute();
        }
    }

    /** PostgreSQL sends this when the transaction commits, and not if it fails. */
    private void announce(Handle handle, RoomCode code) {
        if (database.isShared()) {
            handle.createQuery(SQL.get("notify"))
                    .bind("code", code.letters())
                    .mapTo(String.class)
                    .list();
        }
    }
}
