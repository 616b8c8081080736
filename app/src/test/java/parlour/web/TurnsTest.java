package parlour.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private final Turns turns = new Turns(10);

    @Test
    void workThatNeedsMoreThanThereIsRunsAloneButHoldsUpNothingSmall() throws InterruptedException {
        CompletableFuture<String> large = new CompletableFuture<>();
        Thread next = new Thread(() -> turns.take(6, () -> large.complete("done")));
        turns.take(1_000, () -> {
            next.start();
            while (next.isAlive() && next.getState() != Thread.State.TIMED_WAITING) {
                Thread.onSpinWait();
            }
            assertThat(large).isNotDone();
            return assertThat(turns.take(0, () -> "small")).isEqualTo("small");
        });
        next.join();
        assertThat(large).isDone();
    }
}
