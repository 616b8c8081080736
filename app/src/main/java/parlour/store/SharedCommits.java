package parlour.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;

/**
 * Lets the SQLite writes that are waiting share one commit. A commit waits some milliseconds for the disk, and SQLite
 * makes one at a time, so one each would hold a whole school to about two hundred answers a second. Each write still
 * succeeds or fails by itself, and none returns before it is on disk.
 */
final class SharedCommits implements AutoCloseable {
    private static final int LARGEST_BATCH = 64;

    private final Pool pool;
    private final BlockingQueue<Write<?>> waiting = new LinkedBlockingQueue<>();
    private final ExecutorService writer = Executors.newSingleThreadExecutor(new DaemonThreads("sqlite-writer"));

    private record Write<T>(Function<Handle, T> work, CompletableFuture<T> outcome) {
        /** Does the work, and returns what to tell its caller once the commit is made. */
        Runnable attempt(Handle handle) {
            Pool.execute(handle, "SAVEPOINT one_write");
            try {
                T result = work.apply(handle);
                Pool.execute(handle, "RELEASE one_write");
                return () -> outcome.complete(result);
            } catch (RuntimeException failure) {
                if (Dialect.SQLITE.isOutage(failure)) {
                    // SQLite may have rolled back the whole transaction already.
                    throw failure;
                }
                Pool.execute(handle, "ROLLBACK TO one_write");
                Pool.execute(handle, "RELEASE one_write");
                return () -> outcome.completeExceptionally(failure);
            }
        }
    }

    SharedCommits(Pool pool) {
        this.pool = pool;
    }

    <T> T write(Function<Handle, T> work) {
        Write<T> write = new Write<>(work, new CompletableFuture<>());
        waiting.add(write);
        try {
            writer.execute(this::commitWaiting);
            return write.outcome().join();
        } catch (RejectedExecutionException closed) {
            throw Pool.unavailable(closed);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    @Override
    public void close() {
        writer.shutdown();
    }

    private void commitWaiting() {
        List<Write<?>> batch = new ArrayList<>();
        if (waiting.drainTo(batch, LARGEST_BATCH) == 0) {
            return;
        }
        try {
            List<Runnable> replies = pool.transaction(
                    Dialect.SQLITE.beginWrite,
                    handle -> batch.stream().map(write -> write.attempt(handle)).toList());
            replies.forEach(Runnable::run);
        } catch (RuntimeException | Error failure) {
            batch.forEach(write -> write.outcome().completeExceptionally(failure));
        }
    }
}
