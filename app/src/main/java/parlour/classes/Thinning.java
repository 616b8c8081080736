package parlour.classes;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Decides which revisions a history keeps: many of the recent ones, and fewer as they age. */
public final class Thinning {
    private static final Duration FINEST = Duration.ofMinutes(2);
    private static final Duration DAY = Duration.ofDays(1);
    private static final Duration FORTNIGHT = Duration.ofDays(14);
    private static final int MOST_REVISIONS = 400;
    private static final long MOST_BYTES = 6L << 20;

    private Thinning() {}

    /** Whether a save takes the place of the newest revision, rather than following it. */
    public static boolean replaces(WorkRevision newest, Instant now) {
        return !newest.kept() && now.isBefore(newest.begunAt().plus(FINEST));
    }

    /**
     * The numbers of the revisions to drop. The last day's all stay, then the last of each hour for a fortnight, then
     * the last of each day. A history that is still too large loses its oldest.
     *
     * @param inUse those that must stay whatever their age, such as one that was handed in
     */
    public static List<Long> surplus(List<WorkRevision> newestFirst, Set<Long> inUse, Instant now) {
        List<Long> surplus = new ArrayList<>();
        Set<Instant> periods = new HashSet<>();
        int count = 0;
        long bytes = 0;
        for (WorkRevision revision : newestFirst) {
            boolean wanted = periods.add(endOfPeriod(revision.savedAt(), now)) || revision.kept();
            if (wanted) {
                count++;
                bytes += revision.bytes();
            }
            boolean fits = count <= 2 || (count <= MOST_REVISIONS && bytes <= MOST_BYTES);
            if (!(wanted && fits) && !inUse.contains(revision.number())) {
                surplus.add(revision.number());
            }
        }
        return surplus;
    }

    private static Instant endOfPeriod(Instant saved, Instant now) {
        if (saved.isAfter(now.minus(DAY))) {
            return saved;
        }
        long length = (saved.isAfter(now.minus(FORTNIGHT)) ? Duration.ofHours(1) : DAY).toMillis();
        return Instant.ofEpochMilli((saved.toEpochMilli() / length + 1) * length - 1);
    }
}
