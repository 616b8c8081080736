package parlour.testing;

import java.time.Duration;

/** Waits for something that another thread or process will do. */
public final class Eventually {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private Eventually() {}

    /** Repeats assertions until they hold, and fails as they do if they never come to. */
    public static void eventually(Runnable assertions) throws InterruptedException {
        eventually(PATIENCE, Duration.ofMillis(20), assertions);
    }

    /** The same, for assertions that are slow to come true or costly to try. */
    public static void eventually(Duration patience, Duration pause, Runnable assertions) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (true) {
            try {
                assertions.run();
                return;
            } catch (AssertionError notYet) {
                if (System.nanoTime() - deadline > 0) {
                    throw notYet;
                }
                Thread.sleep(pause.toMillis());
            }
        }
    }
}
