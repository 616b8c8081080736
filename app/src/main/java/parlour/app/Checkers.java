package parlour.app;

import java.time.Duration;
import parlour.story.check.Budget;
import parlour.story.check.Checker;
import parlour.story.check.Timekeeper;

/** Checkers that use this machine's clock and memory, and stop early when their thread is interrupted. */
public final class Checkers {
    private static final Timekeeper SYSTEM = new Timekeeper() {
        @Override
        public long nanoTime() {
            return System.nanoTime();
        }

        @Override
        public boolean callsTime() {
            return Thread.currentThread().isInterrupted();
        }
    };

    private Checkers() {}

    /** For a check that has the process to itself. */
    public static Checker alone(Duration time) {
        Runtime runtime = Runtime.getRuntime();
        long used = runtime.totalMemory() - runtime.freeMemory();
        // Less than half may be garbage. More is a huge story, whose program leaves the search only the rest.
        long heap = used > runtime.maxMemory() / 2 ? runtime.maxMemory() - used : runtime.maxMemory();
        return new Checker(Budget.alone(time, heap), SYSTEM);
    }

    /** For one of several checks in a server. */
    public static Checker shared(Duration time) {
        return new Checker(Budget.shared(time, Runtime.getRuntime().maxMemory()), SYSTEM);
    }
}
