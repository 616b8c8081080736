package parlour.app;

import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import parlour.store.Saves;
import parlour.store.Saves.Save;
import parlour.text.Message;
import parlour.text.TooLargeException;

/** Keeps browsers' saved games within their share of the disk. */
final class SaveSpace {
    static final Duration KEPT_FOR = Duration.ofDays(180);
    static final long LARGEST_SAVE = 256 << 10;
    static final long ALL_SAVES = 512 << 20;

    private static final Duration BETWEEN_COUNTS = Duration.ofMinutes(1);

    private final Saves saves;
    private final Clock clock;
    private final long capacity;
    private Instant countDue = Instant.MIN;
    private long used;

    SaveSpace(Saves saves, Clock clock, long capacity) {
        this.saves = saves;
        this.clock = clock;
        this.capacity = capacity;
    }

    /**
     * Makes room for one save to replace another. A shorter game is always allowed.
     *
     * @throws TooLargeException if there is none
     */
    void claim(Save before, Save after) {
        boolean longer = after.journal().length() > before.journal().length();
        long growth = after.size() - (before.revision() == 0 ? 0 : before.size());
        if (longer && !fits(after.journal())) {
            throw new TooLargeException(Message.of("stories.too-long", LARGEST_SAVE >> 10));
        }
        tidy();
        synchronized (this) {
            if (longer && used + growth > capacity) {
                throw new TooLargeException(Message.of("stories.full", capacity >> 20));
            }
            used += growth;
        }
    }

    /** Whether one save can hold a journal. */
    static boolean fits(String journal) {
        return journal.getBytes(StandardCharsets.UTF_8).length <= LARGEST_SAVE;
    }

    /** Now and then deletes idle games and counts afresh, since other servers write to the same table. */
    void tidy() {
        Instant now = clock.instant();
        synchronized (this) {
            if (now.isBefore(countDue)) {
                return;
            }
            countDue = now.plus(BETWEEN_COUNTS);
        }
        saves.deleteIdleSince(now.minus(KEPT_FOR));
        long total = saves.totalSize();
        synchronized (this) {
            used = total;
        }
    }
}
