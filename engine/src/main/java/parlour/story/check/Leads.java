package parlour.story.check;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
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
    private final BitSet neared = new BitSet();
    private double now;

    /** Notes that the move in hand has come nearer to turning a condition than any before it. */
    void near(int condition) {
        neared.set(condition);
    }

    /** Drops a condition, which has now fallen both ways. */
    void drop(int condition) {
        neared.clear(condition);
        Lead lead = byCondition.remove(condition);
        if (lead != null) {
            queue.remove(lead);
        }
    }

    /** Credits what was noted to the move that did it, if play can go on from there. */
    void arrive(@Nullable Stride stride) {
        if (stride != null) {
            for (int condition = neared.nextSetBit(0); condition >= 0; condition = neared.nextSetBit(condition + 1)) {
                Lead lead = byCondition.computeIfAbsent(condition, first -> new Lead(first, stride));
                lead.nearest = stride;
                schedule(lead, 1);
            }
        }
        neared.clear();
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
