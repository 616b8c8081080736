package parlour.story.check.sets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.Diagrams;
import parlour.story.check.graph.Effort;
import parlour.story.check.slice.FlowOrder;
import parlour.story.check.slice.SlicedLens;
import parlour.story.check.slice.Tags;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.EndingName;
import parlour.story.check.turn.Halt;
import parlour.story.play.Story;
import parlour.story.run.Runner;
import parlour.story.run.State;

/**
 * Finds every state that play can reach, as sets, those with fewest choices behind them first. Each method gives up with
 * {@link Effort.GivenUp} if the story is too much for it.
 */
public final class SetSearch {
    /**
     * A real state where the story waits for the player.
     *
     * @param variable the slot that text is asked for, if it is
     */
    public record Question(State state, Arrival arrival, int variable) {}

    /** What a search tells its caller as it goes. */
    public interface Listener {
        /** Whether any text is sought at all. */
        boolean seeksText();

        /** Some state of the search shows the text at an address. */
        void shown(int address);

        /** Some state of the search comes to a halt. */
        void halted(Halt halt);

        /** Whether to go on, now that another turn has been searched. */
        boolean goesOn();
    }

    /** The stops that one wave set out from, and those that it was the first to reach. */
    private record Round(Region from, Region fresh) {}

    private final Diagrams sets;
    private final Cells cells;
    private final Stations stations;
    private final Waves waves;
    private final Listener listener;
    private final List<Round> rounds = new ArrayList<>();
    private final Region reached;
    private @Nullable Region passed;

    /** Makes searches of one story through one lens. */
    public static final class Maker {
        private final Rulebook.Study study;
        private final FlowOrder order;
        private final Stops stops;
        private final List<Question> samples;

        /**
         * @param played gathers the address of each instruction that a search plays
         * @param samples some of the states that real play has reached
         */
        public Maker(Story story, Runner runner, Tags tags, BitSet played, SlicedLens lens, List<Question> samples) {
            this.order = lens.order(story.program());
            this.stops = new Stops(lens);
            this.samples = samples;
            Cells cells = new Cells(
                    story.program(),
                    lens,
                    order,
                    samples.stream().map(Question::state).toList());
            study = new Rulebook.Study(story, runner, tags, played, lens, cells);
        }

        /** A search of just the states that play can reach; empty if the listener stopped it. */
        public Optional<SetSearch> exact(Listener listener, Supplier<Effort> effort) {
            return run(listener, effort, SetSearch::searchExactly);
        }

        /**
         * Searches more states than play can reach, by taking the parts of a state to be independent. That is far
         * quicker, and what it does not find cannot happen.
         */
        public void roughly(Listener listener, Supplier<Effort> effort) {
            run(listener, effort, search -> search.searchRoughly(samples));
        }

        private Optional<SetSearch> run(Listener listener, Supplier<Effort> effort, Predicate<SetSearch> how) {
            while (true) {
                SetSearch search = new SetSearch(this, listener, effort.get());
                samples.forEach(search::region);
                try {
                    if (!how.test(search)) {
                        return Optional.empty();
                    }
                    stops.review(search.stations.all());
                    return Optional.of(search);
                } catch (Stops.Revised revised) {
                    effort.get().checkTime();
                }
            }
        }
    }

    private SetSearch(Maker maker, Listener listener, Effort effort) {
        Rulebook.Study study = maker.study;
        this.listener = listener;
        sets = new Diagrams(effort);
        cells = study.cells();
        Stops stops = maker.stops;
        stations = new Stations(study.story().program(), study.lens(), maker.order, effort);
        IntConsumer shown = address -> {
            if (study.lens().heeds(address)) {
                listener.shown(address);
            }
        };
        Rulebook rules = new Rulebook(
                study, stations, sets, effort, stops, listener.seeksText() ? shown : null, listener::halted);
        waves = new Waves(sets, stations, rules, stops);
        reached = waves.keep(new Region(sets));
        reached.add(stations.start(), Diagrams.ZEROS);
    }

    private boolean searchExactly() {
        Region asking = waves.keep(new Region(sets));
        Region from = waves.keep(reached.where(station -> true));
        while (!from.isEmpty()) {
            Region fresh = waves.keep(waves.forwards(from, null).minus(reached));
            if (!listener.goesOn()) {
                return false;
            }
            reached.addAll(fresh);
            rounds.add(new Round(from, fresh));
            asking.addAll(fresh.where(station -> station.arrival == Arrival.CHOICES));
            // Typing adds no choice to a path, so it is all done before the next choice is.
            from = fresh.where(station -> station.arrival == Arrival.TYPING);
            if (from.isEmpty()) {
                from = asking;
                asking = waves.keep(new Region(sets));
            }
            waves.keep(from);
        }
        return true;
    }

    private boolean searchRoughly(List<Question> samples) {
        Region fresh = reached.where(station -> true);
        samples.forEach(sample -> fresh.addAll(region(sample)));
        for (Region grown = fresh; !grown.isEmpty(); ) {
            // A counter would otherwise need a wave for each of its steps.
            grown.addAll(grown.map((station, set) -> cells.withEveryCount(sets.sample(set), station.live, sets)));
            Region mixed =
                    grown.map((station, set) -> sets.mixed(sets.union(set, reached.at(station)), Cells.GROUP_BITS));
            reached.addAll(mixed);
            grown = waves.roughlyForwards(mixed).minus(reached);
            listener.goesOn();
        }
        return true;
    }

    /** How many pairs of a state and one of its choices it met. */
    public long size() {
        double pairs = reached.stations().stream()
                .mapToDouble(station -> sets.count(reached.at(station)))
                .sum();
        return (long) Math.min(pairs, 1L << 53);
    }

    /** A way with the fewest choices to each halt. */
    public Map<Halt, Itinerary> halts() {
        Map<Halt, Itinerary> ways = new LinkedHashMap<>();
        for (Station station : reached.stations()) {
            if (station.halt != null) {
                ways.put(station.halt, wayTo(reached.where(station::equals), null));
            }
        }
        return ways;
    }

    /**
     * Finds the traps. Each is given as a way that ends at a question from which the player can go on choosing but never
     * reach an ending, with a test of whether an earlier question on that way is already past hope.
     */
    public void traps(BiConsumer<Itinerary, Predicate<Question>> found) {
        Region hopeful = waves.keep(reached.where(station -> station.arrival == Arrival.ENDING));
        for (Region fresh = hopeful; !fresh.isEmpty(); hopeful.addAll(fresh)) {
            fresh = waves.backwards(fresh, passed()).where(Station::isStop).minus(hopeful);
        }
        Region circling = reached.minus(hopeful).where(station -> station.halt == null);
        for (boolean shrinks = true; shrinks && !circling.isEmpty(); ) {
            Region going = waves.backwards(circling, passed()).common(circling);
            shrinks = !circling.minus(going).isEmpty();
            circling = going;
        }
        if (circling.isEmpty()) {
            return;
        }
        waves.keep(circling);
        Region entries = waves.keep(waves.forwards(hopeful, null).common(circling));
        entries.add(stations.start(), circling.at(stations.start()));
        for (Station station : entries.stations()) {
            found.accept(
                    wayTo(entries.where(station::equals), circling),
                    question -> region(question).common(hopeful).isEmpty());
        }
    }

    /** A shortest way to one of some stops, and then one turn further into a region, if one is given. */
    private Itinerary wayTo(Region goals, @Nullable Region beyond) {
        Region within = passed();
        Deque<Region> route = new ArrayDeque<>();
        Region goal = goals;
        for (int round = 0; round < rounds.size() && goal.at(stations.start()) == Diagrams.NONE; ) {
            Region first = rounds.get(round).fresh().common(goal);
            if (first.isEmpty()) {
                round++;
                continue;
            }
            route.addFirst(waves.keep(first.sample()));
            goal = waves.backwards(route.getFirst(), within)
                    .common(rounds.get(round).from());
            round = 0;
        }
        Itinerary way = new Itinerary();
        Region here = reached.where(stations.start()::equals);
        for (Region next : route) {
            walk(here, next, way);
            here = next;
        }
        if (beyond != null) {
            walk(here, beyond, way);
        }
        route.forEach(waves::release);
        return way;
    }

    /** Follows rules from one state through one turn, to any of some stops. */
    private void walk(Region from, Region goals, Itinerary way) {
        Region ahead = new Region(sets);
        waves.keep(goals);
        waves.forwards(from, ahead);
        Region onTheWay = waves.backwards(goals, ahead);
        waves.release(goals);
        Station station = from.stations().iterator().next();
        int state = from.at(station);
        do {
            int here = state;
            Function<Transition, Integer> onward = transition -> sets.common(
                    sets.image(here, transition.changes()),
                    (transition.to.isStop() ? goals : onTheWay).at(transition.to));
            Transition taken = station.out.stream()
                    .filter(transition -> onward.apply(transition) != Diagrams.NONE)
                    .findFirst()
                    .orElseThrow(() -> new Effort.GivenUp("a way cannot be traced"));
            way.follow(station, taken.script(sets.sample(state)));
            state = onward.apply(taken);
            station = taken.to;
        } while (!station.isStop());
    }

    /** Every state that play can reach, between stops as well as at them. */
    private Region passed() {
        if (passed == null) {
            passed = waves.keep(new Region(sets));
            waves.forwards(reached, passed);
        }
        return passed;
    }

    /** A real state, once for each choice that could be picked in it. */
    private Region region(Question question) {
        Region region = new Region(sets);
        for (Stations.Way way :
                stations.at(question.state(), question.arrival(), question.variable(), EndingName.NONE, 0, null)) {
            region.add(way.station(), sets.of(cells.items(question.state(), way.station().live)));
        }
        return region;
    }
}
