package parlour.story.check;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.story.check.Frontier.Waiting;
import parlour.story.check.graph.KeyTable;
import parlour.story.check.slice.Key;
import parlour.story.check.slice.Lens;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.DrawRange;
import parlour.story.check.turn.Outcomes;
import parlour.story.check.turn.Ply;
import parlour.text.Message;

/**
 * Visits one real state for each that a lens can tell apart, those with fewest choices behind them first. The first
 * way that it finds to anything is therefore a shortest one.
 */
final class Search {
    private static final int CHECKPOINTS_BETWEEN_REPORTS = 512;
    private static final int MOST_DOUBTS = 10;
    private static final int NARROW = 32;

    /** Why a search came back. */
    enum Status {
        FINISHED,
        PAUSED,
        OUT_OF_TIME,
        OUT_OF_MEMORY
    }

    private final CheckContext context;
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
    private final Set<Remark> doubts = new LinkedHashSet<>();
    private long bytes;
    private int expanded;

    Search(CheckContext context, Lens lens, Allowance allowance) {
        this.context = context;
        this.lens = lens;
        this.allowance = allowance;
        this.mover = Mover.pausing(context, lens);
        this.bytes = lens.bytes();
        Checkpoint start = Checkpoint.start(context.program());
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
            if (status != null || ++expanded % CHECKPOINTS_BETWEEN_REPORTS == 0) {
                context.progress(table.size());
            }
        }
        return status;
    }

    /** How many states it has met. */
    int size() {
        return table.size();
    }

    /** Whether few states are waiting, as in a story that is long but does not multiply. */
    boolean isNarrow() {
        return frontier.size() < NARROW;
    }

    /** Roughly how much memory it holds. */
    long bytes() {
        return bytes + key.held();
    }

    StateGraph graph() {
        return graph;
    }

    /** The places where not everything that might happen was tried. */
    List<Remark> doubts() {
        return List.copyOf(doubts);
    }

    /** Plays every move from a checkpoint, unless the budget runs out first. */
    private @Nullable Status expand(Waiting from) {
        Checkpoint here = from.checkpoint();
        boolean exhaustive = here.arrival() != Arrival.TYPING || triesEveryAnswer(here);
        for (Ply move : here.moves(lens)) {
            if (isKnownToLoop(here, move)) {
                graph.leadsOut(from.node(), Arrival.LOOP);
                continue;
            }
            Outcomes outcomes = new Outcomes(lens::steers, draw -> DrawRange.of(draw, context.mentioned()));
            do {
                if (!allowance.hasTime()) {
                    return Status.OUT_OF_TIME;
                } else if (bytes + key.held() > context.room() || table.size() >= context.mostStates()) {
                    return Status.OUT_OF_MEMORY;
                }
                Mover.Result result = mover.move(here, move, outcomes);
                arrive(from, result);
                if (result.arrival() == Arrival.LOOP && result.draws() == 0 && here.arrival() == Arrival.CHOICES) {
                    loopingChoices.set(here.state().choices().get(move.index()).address());
                    loopingMoves.add(describe(here, move));
                }
            } while (outcomes.advance());
            if (outcomes.doubtful().isPresent()) {
                exhaustive = false;
                Message why = outcomes.wasSampled() ? Message.of("check.wideDraw") : Message.of("check.manyDraws");
                doubt(Remark.Kind.DRAWS, outcomes.doubtful().getAsInt(), why);
            }
        }
        bytes -= from.bytes();
        if (exhaustive) {
            graph.explored(from.node());
        }
        return null;
    }

    private boolean triesEveryAnswer(Checkpoint here) {
        if (lens.answers(here.state(), here.variable()).isExhaustive()) {
            return true;
        }
        String variable = context.program().globals().get(here.variable());
        doubt(Remark.Kind.TYPED_TEXT, here.address(), Message.of("check.typed", variable));
        return false;
    }

    private void doubt(Remark.Kind kind, int address, Message why) {
        if (doubts.size() < MOST_DOUBTS) {
            doubts.add(new Remark(kind, why, Optional.of(context.program().position(address))));
        }
    }

    private void arrive(Waiting from, Mover.Result result) {
        Checkpoint next = result.next();
        if (next == null) {
            graph.leadsOut(from.node(), result.arrival());
            return;
        }
        key.thing(next.arrival());
        key.number(next.variable() + 1L);
        key.thing(next.ending().identity());
        lens.describe(next.state(), key);
        byte[] described = key.finish();
        int known = table.size();
        int node = table.number(described);
        if (node == known) {
            graph.add(next, from.node());
            context.census().note(next.state());
            long weight = next.bytes(context.program());
            bytes += weight + described.length + KeyTable.BYTES_A_KEY + StateGraph.BYTES_A_NODE;
            bytes += (1L + result.draws()) * Trail.BYTES_A_STEP + next.trail().wordsHeld();
            frontier.add(new Waiting(node, next, weight));
        }
        graph.link(from.node(), node);
        bytes += StateGraph.BYTES_AN_EDGE;
    }

    private boolean isKnownToLoop(Checkpoint here, Ply move) {
        return here.arrival() == Arrival.CHOICES
                && loopingChoices.get(here.state().choices().get(move.index()).address())
                && loopingMoves.contains(describe(here, move));
    }

    private ByteBuffer describe(Checkpoint here, Ply move) {
        lens.describe(here.state(), here.state().choices().get(move.index()), key);
        return ByteBuffer.wrap(key.finish());
    }
}
