package parlour.store;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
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
    private final Transactions store;

    public RoomStore(Database database) {
        this.database = database;
        this.store = new Transactions(database, SQL);
    }

    /** Adds an empty room, unless the code is taken. */
    public boolean create(RoomCode code, Instant now) {
        return store.change("insert", "code", code.letters(), "now", now, "state", RoomFormat.write(Room.EMPTY)) == 1;
    }

    /** The room with that code. */
    public Optional<StoredRoom> find(RoomCode code) {
        return store.read(sql -> sql.find("find", ROOM, "code", code.letters()));
    }

    /** Every room, the latest changed first. */
    public List<StoredRoom> all() {
        return store.read(sql -> sql.list("all", ROOM));
    }

    /** The version of every room. */
    public Map<RoomCode, Long> versions() {
        RowMapper<Map.Entry<RoomCode, Long>> version =
                (row, context) -> Map.entry(new RoomCode(row.getString("code")), row.getLong("version"));
        return store.read(sql -> sql.list("versions", version)).stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /**
     * Applies a rule to the room as it now is, if there is one, and returns what was saved. A new copy is saved with
     * it, and those that it has done with are deleted.
     */
    public Optional<StoredRoom> change(RoomCode code, Instant now, @Nullable RoomCopy added, UnaryOperator<Room> rule) {
        // Pictures make this slow, so it is done before the room is locked.
        String body = added == null ? "" : RoomFormat.write(added);
        String select = database.isShared() ? "lock" : "find";
        return store.write(sql -> sql.find(select, ROOM, "code", code.letters()).map(before -> {
            Room room = rule.apply(before.room());
            if (room.equals(before.room())) {
                return before;
            }
            StoredRoom after = new StoredRoom(code, before.version() + 1, room);
            String state = RoomFormat.write(room);
            sql.change("update", "code", code.letters(), "version", after.version(), "now", now, "state", state);
            keepCopies(sql, before.room().copies(), after, added, body);
            announce(sql, code);
            return after;
        }));
    }

    /** A copy that some room still needs. */
    public Optional<RoomCopy> copy(String id) {
        return store.read(sql -> sql.text("find-script", "id", id)).map(RoomFormat::readCopy);
    }

    /** The size of the copies of all rooms together. */
    public long copyBytes() {
        return store.read(sql -> sql.number("script-bytes"));
    }

    /** Deletes a room and all that is in it. */
    public void delete(RoomCode code) {
        store.erase(sql -> {
            announce(sql, code);
            sql.change("delete", "code", code.letters());
        });
    }

    /** Deletes the rooms that have not changed since a time. */
    public void deleteIdleSince(Instant time) {
        store.erase("delete-idle", "before", time);
    }

    /** Starts passing on word of changed rooms, if other servers can change them. */
    public Optional<RoomNews> listen(Consumer<RoomCode> changed) {
        return database.isShared() ? Optional.of(RoomNews.start(database.unpooled(), changed)) : Optional.empty();
    }

    private static void keepCopies(
            NamedStatements sql, Set<String> before, StoredRoom after, @Nullable RoomCopy added, String body) {
        Set<String> needed = after.room().copies();
        for (String id : before) {
            if (!needed.contains(id)) {
                sql.change("delete-script", "id", id);
            }
        }
        if (added != null && needed.contains(added.id()) && !before.contains(added.id())) {
            String code = after.code().letters();
            sql.change("insert-script", "id", added.id(), "code", code, "bytes", added.bytes(), "body", body);
        }
    }

    /** PostgreSQL sends this when the transaction commits, and not if it fails. */
    private void announce(NamedStatements sql, RoomCode code) {
        if (database.isShared()) {
            sql.text("notify", "code", code.letters());
        }
    }
}
