package parlour.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import parlour.text.Message;

/** Makes work queue for something scarce, so that a class asking at once leaves the other pages quick. */
final class Turns {
    private static final int LONGEST_QUEUE = 100;
    private static final int LONGEST_WAIT_SECONDS = 30;

    private final int capacity;
    private final Semaphore free;

    /** Shares out so many units, in the order that they are asked for. */
    Turns(int capacity) {
        this.capacity = capacity;
        this.free = new Semaphore(capacity, true);
    }

    /** Turns at a few processors. */
    static Turns atProcessors() {
        return new Turns(Math.max(2, Runtime.getRuntime().availableProcessors() - 1));
    }

    /** Turns at half of the heap, in bytes. */
    static Turns atMemory() {
        return new Turns((int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2));
    }

    /** Does work once so many units are free. What needs none does not wait, and what needs more than all runs alone. */
    <T> T take(long units, Supplier<T> work) {
        int share = (int) Math.min(units, capacity);
        if (share > 0 && !awaitTurn(share)) {
            throw new Refusal(429, Message.of("error.busy"));
        }
        try {
            return work.get();
        } finally {
            free.release(share);
        }
    }

    private boolean awaitTurn(int share) {
        try {
            return free.getQueueLength() < LONGEST_QUEUE
                    && free.tryAcquire(share, LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
