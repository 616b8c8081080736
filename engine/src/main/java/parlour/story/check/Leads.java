package parlour.story.check;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.IntList;
import parlour.story.check.turn.Ply;

/**
 * For each condition that has only ever fallen one way, the move that came nearest to turning it. Setting out again
 * from such moves climbs towards what random play would take for ever to hit on.
 */
final class Leads {
    /** After each climb that gets no nearer, a lead waits this many times as long for its next. */
    private static final double BACK_OFF = 1.3;

    /**
     * A move that was played.
     *
     * @param wasLucky whether it drew anything, and so might go another way if it is played again
     */
    record Stride(Checkpoint from, Ply move, Checkpoint to, boolean wasLucky) {}

    private static final class Lead {
        final int condition;
        Stride nearest;
        double wait = 1;
        double due;

        Lead(int condition, Stride nearest) {
            this.condition = condition;
            this.nearest = nearest;
        }
    }

    private final Map<Integer, Lead> byCondition = new HashMap<>();
    private final NavigableSet<Lead> queue =
            new TreeSet<>(Comparator.comparingDouble((Lead lead) -> lead.due).thenComparingInt(lead -> lead.condition));
    private final IntList neared = new IntList();
    private double now;

    /** Notes that the move in hand has come nearer to turning a condition than any before it. */
    void near(int condition) {
        neared.add(condition);
    }

    /** Drops a condition, which has now fallen both ways. */
    void drop(int condition) {
        Lead lead = byCondition.remove(condition);
        if (lead != null) {
            queue.remove(lead);
        }
    }

    /** Credits what was noted to the move that did it, if play can go on from there and the condition is still open. */
    void arrive(@Nullable Stride stride, IntPredicate isOpen) {
        while (!neared.isEmpty()) {
            int condition = neared.pop();
            if (stride != null && isOpen.test(condition)) {
                Lead lead = byCondition.computeIfAbsent(condition, unused -> new Lead(condition, stride));
                lead.nearest = stride;
                schedule(lead, 1);
            }
        }
    }

    /** The next move to climb from, if any condition is still unmet. */
    Optional<Stride> pick() {
        if (queue.isEmpty()) {
            return Optional.empty();
        }
        Lead lead = queue.first();
        now = lead.due;
        schedule(lead, Math.min(lead.wait * BACK_OFF, Integer.MAX_VALUE));
        return Optional.of(lead.nearest);
    }

    private void schedule(Lead lead, double wait) {
        queue.remove(lead);
        lead.wait = wait;
        lead.due = now + wait;
        queue.add(lead);
    }
}
