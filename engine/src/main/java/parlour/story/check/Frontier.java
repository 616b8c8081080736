package parlour.story.check;

import java.util.ArrayDeque;
import java.util.Deque;
import parlour.story.check.turn.Arrival;

/**
 * The checkpoints that a search has met but not yet played on from. Draws and typing add no choice to a path, so all those
 * at one depth are played before any choice there is, and no state is first met by a longer way than it need be.
 */
final class Frontier {
    /** @param bytes the memory that is freed once it has been played on from */
    record Waiting(int node, Checkpoint checkpoint, long bytes) {}

    private final Deque<Waiting> asking = new ArrayDeque<>();
    private final Deque<Waiting> paused = new ArrayDeque<>();

    void add(Waiting waiting) {
        (waiting.checkpoint().arrival() == Arrival.CHOICES ? asking : paused).add(waiting);
    }

    int size() {
        return asking.size() + paused.size();
    }

    boolean isEmpty() {
        return asking.isEmpty() && paused.isEmpty();
    }

    Waiting take() {
        return (depth(paused) <= depth(asking) ? paused : asking).remove();
    }

    private static int depth(Deque<Waiting> queue) {
        return queue.isEmpty()
                ? Integer.MAX_VALUE
                : queue.element().checkpoint().trail().choices();
    }
}
