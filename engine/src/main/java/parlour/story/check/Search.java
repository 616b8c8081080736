package parlour.story.check;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.story.check.Frontier.Waiting;
import parlour.story.check.slice.Key;
import parlour.story.check.slice.Lens;
import parlour.story.run.Choice;
import parlour.story.run.Stop;
import parlour.text.Message;

/**
 * Visits one real state for each that a lens can tell apart, those with fewest choices behind them first. The first
 * way that it finds to anything is therefore a shortest one.
 */
final class Search {
    private static final int SPOTS_BETWEEN_REPORTS = 512;

    /** Why a search came back. */
    enum Status {
        FINISHED,
        PAUSED,
        OUT_OF_TIME,
        OUT_OF_MEMORY
    }

    private final CheckContext inquiry;
    private final Lens lens;
    private final Allowance allowance;
    private final Mover mover;
    private final Key key = new Key();
    private final KeyTable table = new KeyTable();
    private final StateGraph graph = new StateGraph();

    private final Frontier frontier = new Frontier();

    /** An endless loop costs a turn's whole budget, so each way into one is played once, whoever offers it. */
    private final BitSet loopingChoices = new BitSet();

    private final Set<ByteBuffer> loopingMoves = new HashSet<>();
    private long bytes;
    private int expanded;

    Search(CheckContext inquiry, Lens lens, Allowance allowance) {
        this.inquiry = inquiry;
        this.lens = lens;
        this.allowance = allowance;
        this.mover = new Mover(inquiry, lens::steers, true);
        this.bytes = lens.bytes();
        Checkpoint start = Checkpoint.start(inquiry.program());
        table.number(new byte[0]);
        frontier.add(new Waiting(graph.add(start, StateGraph.NO_PARENT), start, 0));
    }

    /** Searches until it is done, or has met so many states. It can go on only after a pause. */
    Status run(int states) {
        Status status = null;
        while (status == null) {
            if (frontier.isEmpty()) {
                status = Status.FINISHED;
            } else {
                status = table.size() < states ? expand(frontier.take()) : Status.PAUSED;
            }
            if (status != null || ++expanded % SPOTS_BETWEEN_REPORTS == 0) {
                inquiry.progress(table.size());
            }
        }
        return status;
    }

    StateGraph graph() {
        return graph;
    }

    /** Plays every move from a spot, unless the budget runs out first. */
    private @Nullable Status expand(Waiting from) {
        boolean exhaustive = true;
        for (int index = 0; index < from.spot().moves(); index++) {
            if (isKnownToLoop(from.spot(), index)) {
                graph.leadsOut(from.node(), Stop.BUDGET);
                continue;
            }
            Outcomes outcomes = new Outcomes(lens::steers, draw -> DrawRange.of(draw, inquiry.mentioned()));
            do {
                if (!allowance.hasTime()) {
                    return Status.OUT_OF_TIME;
                } else if (bytes + key.held() > inquiry.room() || table.size() >= inquiry.mostStates()) {
                    return Status.OUT_OF_MEMORY;
                }
                Mover.Result result = mover.move(from.spot(), index, outcomes);
                arrive(from, result);
                if (result.stop() == Stop.BUDGET
                        && result.draws() == 0
                        && from.spot().stop() == Stop.CHOICES) {
                    rememberLoop(from.spot(), index);
                }
            } while (outcomes.advance());
            exhaustive &= outcomes.wasExhaustive();
            if (outcomes.overflowed()) {
                inquiry.findings().doubt(Remark.Kind.DRAWS, outcomes.lastAddress(), Message.of("check.manyDraws"));
            }
        }
        bytes -= from.bytes();
        if (exhaustive) {
            graph.explored(from.node());
        }
        return null;
    }

    private void arrive(Waiting from, Mover.Result result) {
        Checkpoint spot = result.spot();
        if (spot == null) {
            graph.leadsOut(from.node(), result.stop());
            return;
        }
        key.thing(spot.stop());
        key.thing(inquiry.findings().identity(spot.ending()));
        lens.describe(spot.state(), key);
        byte[] described = key.finish();
        int known = table.size();
        int node = table.number(described);
        if (node == known) {
            graph.add(spot, from.node());
            long weight = spot.bytes(inquiry.program());
            bytes += weight + described.length + KeyTable.BYTES_A_KEY + StateGraph.BYTES_A_NODE;
            bytes += (1L + result.draws()) * Trail.BYTES_A_STEP;
            frontier.add(new Waiting(node, spot, weight));
        }
        if (result.isOpen()) {
            graph.mayLeadAnywhere(node);
        }
        graph.link(from.node(), node);
        bytes += StateGraph.BYTES_AN_EDGE;
    }

    private boolean isKnownToLoop(Checkpoint spot, int index) {
        return spot.stop() == Stop.CHOICES
                && loopingChoices.get(spot.state().choices().get(index).address())
                && loopingMoves.contains(move(spot, index));
    }

    private void rememberLoop(Checkpoint spot, int index) {
        loopingChoices.set(spot.state().choices().get(index).address());
        loopingMoves.add(move(spot, index));
    }

    private ByteBuffer move(Checkpoint spot, int index) {
        Choice picked = spot.state().choices().get(index);
        lens.describe(spot.state(), picked, key);
        return ByteBuffer.wrap(key.finish());
    }
}
