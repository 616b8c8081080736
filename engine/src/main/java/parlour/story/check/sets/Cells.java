package parlour.story.check.sets;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.Diagrams;
import parlour.story.check.graph.Effort;
import parlour.story.check.graph.IntList;
import parlour.story.check.slice.FlowOrder;
import parlour.story.check.slice.Places;
import parlour.story.check.slice.SlicedLens;
import parlour.story.program.ListItem;
import parlour.story.program.Program;
import parlour.story.program.Signature.Store;
import parlour.story.program.Value;
import parlour.story.run.State;
import parlour.story.run.StateBuilder;

/**
 * Cuts what a state's threads share into {@link Cell}s, and puts it together again. A list that is used as a bag gets a
 * cell for each item. The cells of one item, in whatever bags, make a group, and any other cell is a group of its own.
 */
final class Cells {
    /** How many of a cell's lowest bits tell it from the others in its group. */
    static final int GROUP_BITS = 5;

    /** The diagrams recurse once for each value, so this keeps them within any stack. */
    private static final int MOST_VALUES = 2500;

    private static final int FEWEST_COUNTS = 8;
    private static final int MOST_COUNTS = 200;

    /** What is left of a bag without its items: the LISTs that it draws on, if the story can tell. */
    private record Bag(List<String> origins) {}

    private final Program program;
    private final SlicedLens lens;
    private final FlowOrder order;
    private final Places places;
    private final State initial;
    private final Map<Integer, Cell> byId = new HashMap<>();
    /** For each place: the cell of its rest, then that of each item. */
    private final List<List<Cell>> byPlace = new ArrayList<>();

    private int values;

    /** @param samples states that play has reached, which show which lists are bags */
    Cells(Program program, SlicedLens lens, FlowOrder order, List<State> samples) {
        this.program = program;
        this.lens = lens;
        this.order = order;
        this.places = lens.places();
        this.initial = State.initial(program);
        Map<Object, List<Integer>> groups = new LinkedHashMap<>();
        for (int place = 0; place < places.shared(); place++) {
            byPlace.add(new ArrayList<>());
            if (lens.everMatters(place)) {
                groups.put(place, List.of(place));
                for (ListItem item : itemsOfBag(place, samples)) {
                    groups.computeIfAbsent(item, unused -> new ArrayList<>()).add(place);
                }
            }
        }
        List<Object> ordered = new ArrayList<>(groups.keySet());
        ordered.sort(Comparator.comparingInt(
                group -> group instanceof ListItem item ? order.ofItem(item) : order.ofPlace((Integer) group)));
        for (int rank = 0; rank < ordered.size(); rank++) {
            addGroup(
                    rank,
                    ordered.get(rank) instanceof ListItem item ? item : null,
                    groups.getOrDefault(ordered.get(rank), List.of()));
        }
        byPlace.forEach(cells -> cells.forEach(cell -> read(cell, initial)));
    }

    /** The cells of a place, that of its rest first; none if it never matters. */
    List<Cell> of(int place) {
        return byPlace.get(place);
    }

    /** Whether a value of a place has its items in cells of their own, as any list of them would. */
    boolean isBagged(int place, Value value) {
        List<Cell> cells = of(place);
        if (cells.size() < 2 || !(value instanceof Value.Items list)) {
            return false;
        }
        String home = Objects.requireNonNull(cells.get(1).item).list();
        for (ListItem item : list.items()) {
            if (!item.list().equals(home)) {
                return false;
            }
        }
        return true;
    }

    /** The number of what a cell holds in a state. */
    int read(Cell cell, State state) {
        Object value = lens.heldAt(cell.place, state);
        boolean isBagged = value instanceof Value held && isBagged(cell.place, held);
        if (cell.item != null) {
            return number(cell, isBagged && ((Value.Items) value).items().contains(cell.item));
        }
        return number(
                cell, !isBagged ? value : new Bag(lens.readsOrigins() ? ((Value.Items) value).lists() : List.of()));
    }

    /** The number of a count that has gone up. An age that has not begun stays so. */
    int shifted(Cell cell, int number, int by) {
        int count = ((Value.Int) cell.value(number)).number();
        return count < 0 ? number : number(cell, Value.of(count + by));
    }

    /** The states that differ from one only in a counter, which has any value that it might come to. */
    int withEveryCount(int[] items, BitSet live, Diagrams sets) {
        int set = Diagrams.NONE;
        for (Cell cell : live.stream()
                .mapToObj(this::of)
                .flatMap(List::stream)
                .filter(this::countsOn)
                .toList()) {
            for (int number = 0; number < cell.size(); number++) {
                IntStream others = Arrays.stream(items).filter(item -> item >> Diagrams.VALUE_BITS != cell.id);
                IntStream own = number == 0 ? IntStream.empty() : IntStream.of(cell.id << Diagrams.VALUE_BITS | number);
                set = sets.union(
                        set, sets.of(IntStream.concat(others, own).sorted().toArray()));
            }
        }
        return set;
    }

    /** Whether a cell is a counter. If so it is given every value up to where they stop mattering. */
    private boolean countsOn(Cell cell) {
        if ((cell.size() < FEWEST_COUNTS && !order.isCounter(cell.place))
                || !IntStream.range(0, cell.size()).allMatch(at -> cell.value(at) instanceof Value.Int)) {
            return false;
        }
        int least = IntStream.range(0, cell.size())
                .map(at -> ((Value.Int) cell.value(at)).number())
                .min()
                .orElseThrow();
        Value beyond = Value.of(least + MOST_COUNTS);
        if (!lens.folded(cell.place, beyond).equals(beyond)) {
            IntStream.range(least, least + MOST_COUNTS).forEach(count -> number(cell, Value.of(count)));
        }
        return true;
    }

    /** The items of a state, in which only some places matter. */
    int[] items(State state, BitSet live) {
        IntList items = new IntList();
        live.stream()
                .forEach(place -> of(place).forEach(cell -> {
                    int number = read(cell, state);
                    if (number != 0) {
                        items.add(cell.id << Diagrams.VALUE_BITS | number);
                    }
                }));
        return Arrays.stream(items.toArray()).sorted().toArray();
    }

    /** A state with some items, standing at the start of the story. */
    State state(int[] items) {
        int[] numbers = new int[byId.size()];
        BitSet changed = new BitSet();
        for (int item : items) {
            Cell cell = Objects.requireNonNull(byId.get(item >> Diagrams.VALUE_BITS));
            numbers[cell.index] = item - (cell.id << Diagrams.VALUE_BITS);
            changed.set(cell.place);
        }
        int turns = changed.get(places.turn()) ? ((Value.Int) joined(places.turn(), numbers)).number() : 0;
        StateBuilder state = new StateBuilder(initial, turns);
        changed.clear(places.turn());
        changed.stream().forEach(place -> put(state, place, joined(place, numbers)));
        return state.build();
    }

    private void put(StateBuilder state, int place, Object value) {
        int index = places.indexOf(place);
        Store store = places.storeOf(place);
        if (value instanceof OptionalLong seed) {
            state.seed(seed);
        } else if (value instanceof BigInteger cards) {
            state.dealt(index, cards);
        } else if (store == Store.GLOBAL) {
            state.global(index, (Value) value);
        } else if (store == Store.VISITS) {
            state.visits(index, ((Value.Int) value).number());
        } else {
            state.turnsSince(index, ((Value.Int) value).number());
        }
    }

    private Object joined(int place, int[] numbers) {
        List<Cell> cells = of(place);
        Object rest = cells.get(0).value(numbers[cells.get(0).index]);
        if (!(rest instanceof Bag bag)) {
            return rest;
        }
        List<ListItem> present = new ArrayList<>();
        for (Cell cell : cells) {
            if (cell.item != null && cell.value(numbers[cell.index]).equals(true)) {
                present.add(cell.item);
            }
        }
        present.sort(null);
        return new Value.Items(List.copyOf(present), present.isEmpty() ? bag.origins() : List.of());
    }

    private int number(Cell cell, Object value) {
        int before = cell.size();
        int number = cell.number(value instanceof Value held ? lens.folded(cell.place, held) : value, value);
        if (number == before && number > 0 && ++values > MOST_VALUES) {
            throw new Effort.GivenUp("too many values");
        }
        return number;
    }

    private void addGroup(int rank, @Nullable ListItem item, List<Integer> members) {
        if (members.size() > 1 << GROUP_BITS
                || rank + 1 >= 1 << (Integer.SIZE - 1 - Diagrams.VALUE_BITS - GROUP_BITS)) {
            throw new Effort.GivenUp("too many cells");
        }
        for (int member = 0; member < members.size(); member++) {
            Cell cell = new Cell(rank << GROUP_BITS | member, byId.size(), members.get(member), item);
            byId.put(cell.id, cell);
            of(cell.place).add(item == null ? 0 : of(cell.place).size(), cell);
        }
    }

    /** The items of the LIST that a variable has been seen to hold several of, if their numbers alone order them. */
    private List<ListItem> itemsOfBag(int place, List<State> samples) {
        return samples.stream()
                .map(state -> lens.heldAt(place, state))
                .flatMap(value -> value instanceof Value.Items list
                                && list.items().size() > 1
                                && list.lists().size() == 1
                        ? Stream.of(program.lists().all(list).items())
                        : Stream.empty())
                .findFirst()
                .filter(all -> all.stream().map(ListItem::number).distinct().count() == all.size())
                .orElse(List.of());
    }
}
