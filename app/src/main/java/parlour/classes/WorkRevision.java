package parlour.classes;

import java.time.Instant;

/**
 * One version of a work, without its text.
 *
 * @param begunAt the time of the first of the saves that it stands for
 * @param kept whether it marks a moment worth going back to, such as the last before a large deletion
 */
public record WorkRevision(long number, Instant begunAt, Instant savedAt, boolean kept, long bytes) {}
