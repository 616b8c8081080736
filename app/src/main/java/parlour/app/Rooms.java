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
import parlour.room.Newcomer;
import parlour.room.Room;
import parlour.room.RoomCode;
import parlour.room.RoomCopy;
import parlour.store.Database;
import parlour.store.RoomStore;
import parlour.store.StoredRoom;
import parlour.story.files.StoryFiles;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.text.TooLargeException;

/** Opens, finds, changes and closes rooms. A change is in the database before its method returns. */
public final class Rooms {
    static final int ROOM_LIMIT = 500;

    private static final long COPIES_LIMIT = 1L << 30;
    private static final Duration IDLE_LIFE = Duration.ofDays(1);

    final RoomStore store;
    final RoomCopies copies;
    final Clock clock;
    final RandomGenerator random;
    private final List<Consumer<RoomCode>> listeners = new CopyOnWriteArrayList<>();

    /** The random source makes room codes, so a server's must be one that cannot be predicted. */
    public Rooms(Database database, Clock clock, RandomGenerator random) {
        this.store = new RoomStore(database);
        this.copies = new RoomCopies(store);
        this.clock = clock;
        this.random = random;
    }

    /** Says that a room is not there. */
    public static NotFoundException noSuchRoom() {
        return new NotFoundException(Message.of("room.no-such"));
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
        return copies.scene(store.find(code).orElseThrow(Rooms::noSuchRoom));
    }

    /** The files of a story that some room has a copy of. */
    public StoryFiles files(String copy) {
        return copies.files(copy);
    }

    /** Applies one of a room's rules. */
    public void change(RoomCode code, UnaryOperator<Room> rule) {
        change(code, null, rule);
    }

    /** Lets a visitor in. */
    public void join(RoomCode code, Newcomer newcomer) {
        change(code, room -> room.join(newcomer, random));
    }

    /** Lets a visitor go, if there is such a room and they are in it. */
    public void leave(RoomCode code, String visitor) {
        if (find(code).isPresent()) {
            change(code, room -> room.leave(visitor, random));
        }
    }

    /** Undoes the removal of a player. */
    public void putBack(RoomCode code, int player) {
        change(code, room -> room.putBack(player, random));
    }

    /** Swaps the nickname that the host saw for one of Parlour's own. */
    public void hideName(RoomCode code, int player, String seen, Language language) {
        change(code, room -> room.hideName(player, seen, language, random));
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

    /** Applies a rule that may bring a new copy into the room. */
    void change(RoomCode code, @Nullable RoomCopy added, UnaryOperator<Room> rule) {
        if (added != null && store.copyBytes() + added.bytes() > COPIES_LIMIT) {
            throw TooLargeException.over(Message.of("room.all-work"), COPIES_LIMIT);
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
