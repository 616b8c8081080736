package parlour.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import parlour.text.Message;

/** Makes heavy work queue for a few processors, so that a class asking at once leaves the other pages quick. */
final class Turns {
    private static final int LONGEST_QUEUE = 100;
    private static final int LONGEST_WAIT_SECONDS = 30;

    private final Semaphore free =
            new Semaphore(Math.max(2, Runtime.getRuntime().availableProcessors() - 1), true);

    <T> T take(Supplier<T> work) {
        if (!awaitTurn()) {
            throw new Refusal(429, Message.of("error.busy"));
        }
        try {
            return work.get();
        } finally {
            free.release();
        }
    }

    private boolean awaitTurn() {
        try {
            return free.getQueueLength() < LONGEST_QUEUE && free.tryAcquire(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
