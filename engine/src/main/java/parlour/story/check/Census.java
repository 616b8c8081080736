package parlour.story.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.story.check.slice.Lens;
import parlour.story.check.slice.Places;
import parlour.story.check.slice.SlicedLens;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Signature.Store;
import parlour.story.program.Value;
import parlour.story.run.State;
import parlour.text.Message;
import parlour.text.Position;

/** Counts the values that matter in a sample of a story's states, to tell its author what makes the search large. */
final class Census {
    /** A number, text or seed with this many values that matter is taken to have no last one. */
    private static final int BOUNDLESS = 1000;

    /** Fewer values than this make a flag, and flags are named together. */
    private static final int SEVERAL = 4;

    private static final int MOST_PLACES = 4096;
    private static final int MOST_REMARKS = 4;
    private static final int MOST_NAMES = 4;
    private static final int STATES_BETWEEN_SAMPLES = 2;

    /** A sample costs as much as a move, so after each so many they are taken further apart. */
    private static final int SAMPLES_A_STRIDE = 500;

    /** @param bits how many times it doubles the search, if nothing ties it to the others */
    private record Cause(double bits, Remark remark) {}

    /** What one place has been seen to hold. */
    private static final class Spread {
        final Set<Integer> hashes = new HashSet<>();
        boolean isList;
        long low = Integer.MAX_VALUE;
        long high = Integer.MIN_VALUE;

        void add(Object value) {
            hashes.add(value.hashCode());
            isList |= value instanceof Value.Items;
            if (value instanceof Value.Int whole) {
                low = Math.min(low, whole.number());
                high = Math.max(high, whole.number());
            }
        }

        /** A sample misses most of a number's values, but shows how far apart they lie. */
        boolean isBoundless() {
            return hashes.size() >= BOUNDLESS || (hashes.size() >= BOUNDLESS / 4 && high - low >= 2 * BOUNDLESS);
        }
    }

    private final Program program;
    private final Map<Integer, Spread> spreads = new TreeMap<>();
    private @Nullable SlicedLens lens;
    private int samples;
    private int untilSample;

    Census(Program program) {
        this.program = program;
    }

    /** Starts afresh, with the lens of the search that is under way. */
    void lookThrough(Lens current) {
        lens = current instanceof SlicedLens sliced ? sliced : null;
        spreads.clear();
        samples = 0;
    }

    /** Notes a state that play has reached. */
    void note(State state) {
        if (lens == null || untilSample-- > 0) {
            return;
        }
        untilSample = STATES_BETWEEN_SAMPLES + samples++ / SAMPLES_A_STRIDE;
        BitSet live = lens.live(state);
        for (int place = live.nextSetBit(0); place >= 0; place = live.nextSetBit(place + 1)) {
            if (spreads.size() < MOST_PLACES || spreads.containsKey(place)) {
                Spread spread = spreads.computeIfAbsent(place, unused -> new Spread());
                if (spread.hashes.size() < BOUNDLESS) {
                    Object value = lens.heldAt(place, state);
                    spread.add(value instanceof Value held ? lens.folded(place, held) : value);
                }
            }
        }
    }

    /** The chief causes, each with what its author could change. */
    List<Remark> remarks() {
        if (lens == null) {
            return List.of(Remark.of(Remark.Kind.LARGE, Message.of("check.large.story")));
        }
        Places places = lens.places();
        List<Cause> causes = new ArrayList<>();
        List<String> flags = new ArrayList<>();
        Map<String, Integer> visitsByKnot = new TreeMap<>();
        spreads.forEach((place, spread) -> {
            int values = spread.hashes.size();
            int index = places.indexOf(place);
            Store store = places.storeOf(place);
            if (values >= SEVERAL) {
                causes.add(new Cause(Math.log(values) / Math.log(2), many(store, index, spread)));
            } else if (values > 1 && store == Store.GLOBAL) {
                flags.add('"' + program.globals().get(index) + '"');
            } else if (values > 1 && store == Store.VISITS) {
                visitsByKnot.merge(knotOf(index), 1, Integer::sum);
            }
        });
        if (flags.size() >= SEVERAL) {
            String some = String.join(", ", flags.subList(0, MOST_NAMES));
            causes.add(new Cause(flags.size(), large(Message.of("check.large.flags", flags.size(), some))));
        }
        visitsByKnot.forEach((knot, count) -> {
            if (count >= SEVERAL) {
                Message wording = knot.isEmpty()
                        ? Message.of("check.large.choicesAtTop", count)
                        : Message.of("check.large.choices", count, knot);
                causes.add(new Cause(count, large(wording)));
            }
        });
        return causes.stream()
                .sorted(Comparator.comparing((Cause cause) -> cause.remark().kind() != Remark.Kind.BOUNDLESS)
                        .thenComparingDouble(cause -> -cause.bits()))
                .map(Cause::remark)
                .distinct()
                .limit(MOST_REMARKS)
                .toList();
    }

    private Remark many(Store store, int index, Spread spread) {
        int values = spread.hashes.size();
        if (store == Store.SEED) {
            return Remark.of(Remark.Kind.BOUNDLESS, Message.of("check.large.seed"));
        } else if (store == Store.DECK) {
            return large(
                    Message.of("check.large.shuffle", values, shuffle(index).toString()));
        }
        String name = store == Store.GLOBAL
                ? program.globals().get(index)
                : store == Store.TURN ? "TURNS()" : counted(store, index);
        if (spread.isList) {
            return large(Message.of("check.large.list", name, values));
        }
        return spread.isBoundless()
                ? Remark.of(Remark.Kind.BOUNDLESS, Message.of("check.large.boundless", name))
                : large(Message.of("check.large.variable", name, values));
    }

    private String counted(Store store, int counter) {
        return (store == Store.AGE ? "TURNS_SINCE(-> " : "READ_COUNT(-> ") + named(counter) + ")";
    }

    /** A counter's path as far as its author named it: a choice or a sequence goes by what it is in. */
    private String named(int counter) {
        return Stream.of(program.counters().get(counter).split("\\.", -1))
                .filter(part -> !part.matches("\\d+|\\w-\\d+"))
                .collect(Collectors.joining("."));
    }

    private String knotOf(int counter) {
        String first = program.counters().get(counter).split("\\.", 2)[0];
        return first.matches("\\d+") ? "" : first;
    }

    private Position shuffle(int index) {
        return program.position(IntStream.range(0, program.size())
                .filter(at -> program.instruction(at).op() == Op.SHUFFLE
                        && program.instruction(at).operand() == index)
                .findFirst()
                .orElseThrow());
    }

    private static Remark large(Message wording) {
        return Remark.of(Remark.Kind.LARGE, wording);
    }
}
