package parlour.app;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.room.RoomCode;
import parlour.room.StoryRound;
import parlour.store.DaemonThreads;
import parlour.store.RoomNews;
import parlour.store.StoredRoom;
import parlour.text.BadInputException;
import parlour.text.UnavailableException;

/**
 * Keeps this server's screens in step with the database, and does what falls due with time: closing votes and deleting
 * idle rooms. Screens are always given the whole room, so one that misses a change is put right by the next.
 */
public final class RoomWatch implements AutoCloseable {
    private static final long UNREAD = -1;

    private final Rooms rooms;
    private final RoomRounds rounds;
    private final ErrorLog log;
    private final Optional<RoomNews> news;
    private final Map<RoomCode, Audience> audiences = new ConcurrentHashMap<>();
    private final ScheduledThreadPoolExecutor threads =
            new ScheduledThreadPoolExecutor(4, new DaemonThreads("room-watch"), new ThreadPoolExecutor.DiscardPolicy());

    /** The screens that show one room. */
    private static final class Audience {
        final Set<Consumer<Optional<RoomScene>>> screens = ConcurrentHashMap.newKeySet();
        final AtomicInteger wakes = new AtomicInteger();
        volatile @Nullable StoredRoom shown;

        long version() {
            StoredRoom room = shown;
            return room == null ? UNREAD : room.version();
        }
    }

    public RoomWatch(Rooms rooms, ErrorLog log) {
        this.rooms = rooms;
        this.rounds = new RoomRounds(rooms);
        this.log = log;
        rooms.onChange(this::wake);
        news = rooms.store.listen(this::wake);
        every(Duration.ofMillis(200), this::closeDueVotes);
        every(Duration.ofSeconds(2), this::catchUp);
        every(Duration.ofMinutes(1), rooms::expire);
    }

    /**
     * Shows a room on a screen now and after every change, and shows nothing once the room has gone. The screen must
     * not block. Run the result to stop.
     */
    public Runnable watch(RoomCode code, Consumer<Optional<RoomScene>> screen) {
        audiences.compute(code, (key, old) -> {
            Audience audience = old == null ? new Audience() : old;
            audience.screens.add(screen);
            return audience;
        });
        wake(code);
        return () -> audiences.computeIfPresent(code, (key, audience) -> {
            audience.screens.remove(screen);
            return audience.screens.isEmpty() ? null : audience;
        });
    }

    /** Repeats some work, starting now, until this is closed. */
    @SuppressWarnings("FutureReturnValueIgnored") // Failures are dealt with inside.
    public void every(Duration gap, Runnable work) {
        threads.scheduleWithFixedDelay(() -> attempt(work), 0, gap.toMillis(), MILLISECONDS);
    }

    @Override
    public void close() {
        news.ifPresent(RoomNews::close);
        threads.shutdown();
    }

    /** Reads a room again for its screens. However many wakes come during a reading, they cost only one more. */
    public void wake(RoomCode code) {
        Audience audience = audiences.get(code);
        if (audience != null && audience.wakes.getAndIncrement() == 0) {
            threads.execute(() -> serve(code, audience));
        }
    }

    private void serve(RoomCode code, Audience audience) {
        int served = audience.wakes.get();
        audience.shown = null;
        attempt(() -> {
            Optional<StoredRoom> stored = rooms.store.find(code);
            Optional<RoomScene> scene = stored.map(rooms.copies::scene);
            audience.screens.forEach(screen -> screen.accept(scene));
            audience.shown = stored.orElse(null);
        });
        if (audience.wakes.addAndGet(-served) > 0) {
            threads.execute(() -> serve(code, audience));
        }
    }

    /** Makes up for notices that were lost and readings that failed. */
    private void catchUp() {
        if (!audiences.isEmpty()) {
            Map<RoomCode, Long> versions = rooms.store.versions();
            audiences.forEach((code, audience) -> {
                if (audience.version() != versions.getOrDefault(code, 0L)) {
                    wake(code);
                }
            });
        }
    }

    private void closeDueVotes() {
        for (Audience audience : audiences.values()) {
            StoredRoom stored = audience.shown;
            if (stored != null
                    && stored.room().round() instanceof StoryRound round
                    && round.ballot().isDue(rooms.clock.instant())) {
                attempt(() -> rounds.closeVoteIfDue(stored.code(), stored.room().turn()));
            }
        }
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (UnavailableException | BadInputException passing) {
            // The database is away, or the room changed under us. Either way the next catch-up mends it.
        } catch (RuntimeException fault) {
            log.record("watching rooms", fault);
        }
    }
}
