package parlour.story.check.sets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.Effort;
import parlour.story.check.graph.KeyTable;
import parlour.story.check.slice.FlowOrder;
import parlour.story.check.slice.Key;
import parlour.story.check.slice.SlicedLens;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.EndingName;
import parlour.story.check.turn.Halt;
import parlour.story.check.turn.Ply;
import parlour.story.play.Option;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.run.Choice;
import parlour.story.run.Frame;
import parlour.story.run.State;
import parlour.story.run.Strand;

/** Every {@link Station} that a search has met. The first is the start of the story. */
final class Stations {
    private static final int BYTES_EACH = 600;
    private static final int BYTES_A_FRAME = 64;

    /**
     * One of the stations that a turn has come to.
     *
     * @param pick which of the turn's new offers was picked on the way, counted from 0, or -1
     */
    record Way(Station station, int pick) {}

    private final SlicedLens lens;
    private final FlowOrder order;
    private final Effort effort;
    private final boolean countsChoices;
    private final Key key = new Key();
    private final KeyTable table = new KeyTable();
    private final List<Station> all = new ArrayList<>();
    private final Map<BitSet, BitSet> sharedSets = new HashMap<>();

    Stations(Program program, SlicedLens lens, FlowOrder order, Effort effort) {
        this.lens = lens;
        this.order = order;
        this.effort = effort;
        countsChoices = IntStream.range(0, program.size())
                .anyMatch(at -> program.instruction(at).op() == Op.CHOICE_COUNT);
        State start = State.initial(program);
        table.number(new byte[0]);
        Station.Standing standing = new Station.Standing(start, List.of(), null, -1, EndingName.NONE);
        all.add(new Station(0, Arrival.MIDWAY, standing, lens.live(start), new int[0], null));
    }

    List<Station> all() {
        return all;
    }

    Station start() {
        return all.get(0);
    }

    /** The station where a game is over. */
    Station at(Halt halt) {
        key.thing(halt);
        return station(() -> new Station(all.size(), halt.arrival(), start().standing, new BitSet(), new int[0], halt));
    }

    /**
     * The stations of a state where play can go on: one for each choice that might be picked.
     *
     * @param earlier how many of its choices were gathered before the stretch that led here
     * @param picked the choice that was picked before that stretch, if one was
     */
    List<Way> at(State state, Arrival arrival, int variable, EndingName ending, int earlier, @Nullable Choice picked) {
        List<Choice> choices = state.choices();
        List<Choice> gathered = arrival == Arrival.CHOICES ? List.of() : standIns(choices);
        State position = start().standing.state().standingAt(state, List.of());
        Function<@Nullable Choice, Station> picking =
                choice -> at(arrival, new Station.Standing(position, gathered, choice, variable, ending));
        List<Way> ways = new ArrayList<>();
        if (picked != null || arrival != Arrival.CHOICES) {
            ways.add(new Way(picking.apply(picked), -1));
        }
        for (Ply ply : picked == null ? Ply.among(choices.subList(earlier, choices.size())) : List.<Ply>of()) {
            ways.add(new Way(picking.apply(choices.get(earlier + ply.index())), ply.index()));
        }
        return ways;
    }

    /** All that the rest of a turn can ask of its choices is how many there are, and whether any can be picked. */
    private List<Choice> standIns(List<Choice> choices) {
        if (choices.isEmpty()) {
            return choices;
        }
        List<Ply> available = Ply.among(choices);
        return Collections.nCopies(
                countsChoices ? choices.size() : 1,
                choices.get(available.isEmpty() ? 0 : available.get(0).index()));
    }

    private Station at(Arrival arrival, Station.Standing standing) {
        key.thing(arrival);
        key.number(standing.variable() + 1L);
        key.thing(standing.ending().identity());
        List<Choice> gathered = standing.gathered();
        key.number(gathered.size());
        key.number(
                gathered.isEmpty() || Option.isAvailable(gathered.get(0).tags())
                        ? 0
                        : gathered.get(0).address() + 1L);
        Choice picked = standing.picked();
        BitSet live = lens.describePosition(standing.state(), picked == null ? List.of() : List.of(picked), key);
        return station(() -> new Station(
                all.size(),
                arrival,
                standing,
                sharedSets.computeIfAbsent(live, this::held),
                progress(standing.state()),
                null));
    }

    private BitSet held(BitSet live) {
        effort.hold(64 + live.size() / Byte.SIZE);
        return live;
    }

    private Station station(Supplier<Station> fresh) {
        byte[] described = key.finish();
        int number = table.number(described);
        if (number == all.size()) {
            Station station = fresh.get();
            effort.hold(BYTES_EACH + described.length + BYTES_A_FRAME * (long) station.progress.length);
            all.add(station);
        }
        return all.get(number);
    }

    private int[] progress(State state) {
        if (state.threads().isEmpty()) {
            return new int[0];
        }
        Strand running = state.threads().get(state.threads().size() - 1);
        int[] progress = new int[running.frame().depth() + 1];
        int address = running.address();
        for (Frame frame = running.frame(); frame != null; frame = frame.caller()) {
            progress[frame.depth()] = order.ofAddress(address);
            address = frame.returnAddress() - 1;
        }
        return progress;
    }
}
