package parlour.web.workshop;

import java.time.Duration;

/**
 * The time that one request may spend. Waiting in the queue counts against it, so the busier the server is, the less
 * each request does and the sooner the queue clears.
 */
final class Deadline {
    private static final Duration LEAST = Duration.ofMillis(150);

    private final long ends;

    Deadline(Duration whole) {
        ends = System.nanoTime() + whole.toNanos();
    }

    /** What is left, but always enough for a pupil's story. */
    Duration left() {
        return Duration.ofNanos(Math.max(LEAST.toNanos(), ends - System.nanoTime()));
    }
}
