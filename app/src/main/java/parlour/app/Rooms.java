package parlour.app;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.room.Room;
import parlour.room.RoomCode;
import parlour.room.Script;
import parlour.store.Database;
import parlour.store.RoomStore;
import parlour.store.StoredRoom;
import parlour.text.NotFoundException;
import parlour.text.TooLargeException;

/** Opens, finds, changes and closes rooms. A change is in the database before its method returns. */
public final class Rooms {
    static final int ROOM_LIMIT = 500;

    private static final long SCRIPTS_LIMIT = 512L << 20;
    private static final Duration IDLE_LIFE = Duration.ofDays(1);

    final RoomStore store;
    final RoomScripts scripts;
    final Clock clock;
    final RandomGenerator random;
    private final List<Consumer<RoomCode>> listeners = new CopyOnWriteArrayList<>();

    /** The random source makes room codes, so a server's must be one that cannot be predicted. */
    public Rooms(Database database, Clock clock, RandomGenerator random) {
        this.store = new RoomStore(database);
        this.scripts = new RoomScripts(store);
        this.clock = clock;
        this.random = random;
    }

    /** Says that a room is not there. */
    public static NotFoundException noSuchRoom() {
        return new NotFoundException("There is no room with that code. Check the letters on the big screen.");
    }

    /** Opens an empty room. */
    public RoomCode open() {
        if (store.versions().size() >= ROOM_LIMIT) {
            throw new TooLargeException(ROOM_LIMIT + " rooms are open, which is the limit. Close one first.");
        }
        RoomCode code = RoomCode.random(random);
        return store.create(code, clock.instant()) ? code : open();
    }

    /** Whether any room is still in use. */
    public boolean anyOpen() {
        expire();
        return !store.versions().isEmpty();
    }

    /** Every room, the latest used first. */
    public List<StoredRoom> all() {
        return store.all();
    }

    /** The room with that code. */
    public Optional<Room> find(RoomCode code) {
        return store.find(code).map(StoredRoom::room);
    }

    /** A room, ready to draw. */
    public RoomScene scene(RoomCode code) {
        return scripts.scene(store.find(code).orElseThrow(Rooms::noSuchRoom));
    }

    /** Applies one of a room's rules. */
    public void change(RoomCode code, UnaryOperator<Room> rule) {
        change(code, null, rule);
    }

    /** Lets a visitor in under a nickname. */
    public void join(RoomCode code, String visitor, String nickname) {
        change(code, room -> room.join(visitor, nickname, random));
    }

    /** Lets a visitor go, if they are in the room. */
    public void leave(RoomCode code, String visitor) {
        find(code)
                .flatMap(room -> room.roster().at(visitor))
                .ifPresent(player -> change(code, room -> room.leave(player.id(), random)));
    }

    /** Sends a player out. */
    public void remove(RoomCode code, int player) {
        change(code, room -> room.remove(player, random));
    }

    /** Deletes a room with its nicknames, words and hand-ins. */
    public void close(RoomCode code) {
        store.delete(code);
        listeners.forEach(listener -> listener.accept(code));
    }

    /** Deletes the rooms in which nothing has happened for a day. */
    public void expire() {
        store.deleteIdleSince(clock.instant().minus(IDLE_LIFE));
    }

    /** Applies a rule that may bring a new script into the room. */
    void change(RoomCode code, @Nullable Script added, UnaryOperator<Room> rule) {
        if (added != null && store.scriptBytes() + added.bytes() > SCRIPTS_LIMIT) {
            throw TooLargeException.over("The work kept in all the open rooms", SCRIPTS_LIMIT);
        }
        if (store.change(code, clock.instant(), added, rule).isEmpty()) {
            throw noSuchRoom();
        }
        listeners.forEach(listener -> listener.accept(code));
    }

    /** Tells a listener of each room that this server changes. */
    void onChange(Consumer<RoomCode> listener) {
        listeners.add(listener);
    }
}
