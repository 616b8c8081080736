package parlour.story.check.sets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.Diagrams;
import parlour.story.check.graph.Effort;
import parlour.story.check.slice.Answers;
import parlour.story.check.slice.Places;
import parlour.story.check.slice.SlicedLens;
import parlour.story.check.slice.Tags;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.DrawRange;
import parlour.story.check.turn.EndingName;
import parlour.story.check.turn.Halt;
import parlour.story.check.turn.Outcomes;
import parlour.story.play.Answer;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.story.program.Signature.Store;
import parlour.story.run.Choice;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.State;
import parlour.story.run.Step;

/** Learns the rules that lead on from each station, by playing a sample of the states that no rule covers yet. */
final class Rulebook {
    private static final int BYTES_A_TRANSITION = 240;
    private static final int BYTES_AN_EFFECT = 64;

    /** The story, and all that has been worked out about it. */
    record Study(Story story, Runner runner, Tags tags, BitSet played, SlicedLens lens, Cells cells) {}

    /** One stretch of a turn, as it was played from a sample. */
    private record Stretch(
            Step turn, Footprint footprint, @Nullable String typed, List<Transition.Drawn> draws) {}

    private final Study study;
    private final Program program;
    private final Places places;
    private final Cells cells;
    private final Stations stations;
    private final Diagrams sets;
    private final Effort effort;
    private final Stops stops;
    private final @Nullable IntConsumer shown;
    private final Consumer<Halt> halted;
    private final Map<Object, Integer> ids = new HashMap<>();

    /**
     * @param shown is told of the text that a rule shows, unless no text is sought
     * @param halted is told of the end of play that a rule comes to
     */
    Rulebook(
            Study study,
            Stations stations,
            Diagrams sets,
            Effort effort,
            Stops stops,
            @Nullable IntConsumer shown,
            Consumer<Halt> halted) {
        this.study = study;
        this.program = study.story().program();
        this.places = study.lens().places();
        this.cells = study.cells();
        this.stations = stations;
        this.sets = sets;
        this.effort = effort;
        this.stops = stops;
        this.shown = shown;
        this.halted = halted;
    }

    /** Makes sure that the ways on from a station are known for every state of a set. */
    void cover(Station station, int set) {
        int unknown = set;
        for (Transition known : station.known) {
            unknown = sets.minus(unknown, sets.image(unknown, known.changes()));
        }
        while (unknown != Diagrams.NONE) {
            int left = sets.minus(unknown, sets.image(unknown, learn(station, sets.sample(unknown))));
            if (left == unknown) {
                throw new Effort.GivenUp("a sample does not fit its own rule");
            }
            unknown = left;
        }
    }

    /** Learns every rule for one state, and gives what lets through all the states that those are for. */
    private Diagrams.Change[] learn(Station station, int[] items) {
        Station.Standing standing = station.standing;
        Choice picked = standing.picked();
        State before = cells.state(items)
                .standingAt(
                        standing.state(),
                        station.arrival == Arrival.CHOICES && picked != null ? List.of(picked) : standing.gathered());
        List<Stretch> stretches = new ArrayList<>();
        Answers answers = station.arrival == Arrival.TYPING
                ? study.lens().answers(before, standing.variable())
                : Answers.IRRELEVANT;
        if (!answers.isExhaustive()) {
            throw new Effort.GivenUp("typed text");
        } else if (answers.tries().isEmpty()) {
            playEveryDraw(station, before, null, stretches);
        }
        answers.tries().forEach(typed -> playEveryDraw(station, before, typed, stretches));
        Map<Cell, Integer> needs = new LinkedHashMap<>();
        stretches.forEach(stretch ->
                stretch.footprint().read.forEach(cell -> needs.put(cell, cells.read(cell, before))));
        Cell pivot =
                needs.keySet().stream().max(Comparator.comparingInt(Cell::size)).orElse(null);
        stretches.forEach(stretch -> addRules(station, before, stretch, needs, pivot));
        List<Effect> guards = new ArrayList<>();
        needs.forEach((cell, number) -> guards.add(Effect.needing(cell, number)));
        add(station.known, station, station, pivot, guards, Transition.Script.NONE);
        return new Transition(station, station, null, guards, cells, this::id).changes();
    }

    private void playEveryDraw(Station station, State before, @Nullable String typed, List<Stretch> stretches) {
        Outcomes outcomes = new Outcomes(study.lens()::steers, draw -> DrawRange.of(draw, new int[0]));
        long held = 0;
        do {
            effort.checkTime();
            Footprint footprint = new Footprint(study, station.live, stops);
            State state = before;
            if (typed != null) {
                int slot = station.standing.variable();
                footprint.read(slot);
                footprint.write(slot);
                state = before.with(
                        program.globals().get(slot), new Answer.Typed(typed).storedOver(before.global(slot)));
            }
            List<Transition.Drawn> draws = new ArrayList<>();
            Dice dice = draw -> {
                int outcome = outcomes.roll(draw);
                if (study.lens().steers(draw.address()) && outcomes.doubtful().isEmpty()) {
                    draws.add(new Transition.Drawn(draw.address(), outcome));
                }
                return outcome;
            };
            Runner runner = (shown == null ? study.runner() : study.runner().observing(shown)).probedBy(footprint);
            Step turn = station.arrival == Arrival.CHOICES ? runner.choose(state, 0, dice) : runner.resume(state, dice);
            if (outcomes.doubtful().isPresent()) {
                throw new Effort.GivenUp("too many draws");
            }
            stretches.add(new Stretch(turn, footprint, typed, draws));
            long bytes = 1024 + 8L * places.shared();
            held += bytes;
            effort.hold(bytes);
        } while (outcomes.advance());
        effort.hold(-held);
        if (outcomes.doubtful().isPresent()) {
            throw new Effort.GivenUp("too many draws");
        }
    }

    private void addRules(Station from, State before, Stretch stretch, Map<Cell, Integer> needs, @Nullable Cell pivot) {
        Step turn = stretch.turn();
        Arrival arrival = Arrival.of(program, turn);
        EndingName ending = from.standing.ending().after(turn.lines());
        boolean isNewTurn = from.arrival == Arrival.CHOICES;
        int earlier = from.standing.gathered().size();
        List<Choice> offered = turn.state().choices();
        if (shown != null && offered.size() > earlier) {
            offered.subList(earlier, offered.size()).forEach(choice -> shown.accept(choice.address()));
        }
        List<Stations.Way> ways;
        if (arrival.isFinal()) {
            Halt halt =
                    Halt.of(program, turn, arrival, ending, stretch.footprint().previous());
            halted.accept(halt);
            ways = List.of(new Stations.Way(stations.at(halt), -1));
        } else {
            int variable = arrival == Arrival.TYPING ? Arrival.variableAsked(study.story(), turn) : -1;
            EndingName kept = arrival == Arrival.MIDWAY ? ending : EndingName.NONE;
            ways = stations.at(
                    turn.state(), arrival, variable, kept, earlier, isNewTurn ? null : from.standing.picked());
        }
        for (Stations.Way way : ways) {
            Transition.Script script =
                    new Transition.Script(stretch.typed(), offered.size() - earlier, way.pick(), stretch.draws());
            int known = from.out.size();
            Transition transition = add(
                    from.out, from, way.station(), pivot, effects(from, way.station(), before, stretch, needs), script);
            if (from.out.size() > known) {
                transition.to.in.add(transition);
            }
            transition.cost = Math.max(
                    transition.cost,
                    arrival == Arrival.LOOP ? 0 : stretch.footprint().cost());
        }
    }

    private List<Effect> effects(Station from, Station to, State before, Stretch stretch, Map<Cell, Integer> needs) {
        State after = stretch.turn().state();
        BitSet either = (BitSet) from.live.clone();
        either.or(to.live);
        BitSet touched = (BitSet) from.live.clone();
        touched.andNot(to.live);
        needs.keySet().forEach(cell -> touched.set(cell.place));
        stretch.footprint().written.forEach(cell -> touched.set(cell.place));
        List<Effect> effects = new ArrayList<>();
        for (int place = either.nextSetBit(0); place >= 0; place = either.nextSetBit(place + 1)) {
            if (!touched.get(place) && !places.isCounted(place)) {
                continue;
            }
            Store store = places.storeOf(place);
            boolean isCounter = store == Store.VISITS || store == Store.AGE;
            int visits = isCounter ? after.visits(places.indexOf(place)) - before.visits(places.indexOf(place)) : 0;
            int shift = store == Store.VISITS ? visits : places.isCounted(place) ? after.turns() - before.turns() : 0;
            for (Cell cell : cells.of(place)) {
                int needed = needs.getOrDefault(cell, Effect.ANY);
                if (!to.live.get(place)) {
                    effects.add(new Effect(cell, needed, 0, 0));
                } else if (needed != Effect.ANY
                        || stretch.footprint().written.contains(cell)
                        || (store == Store.AGE && visits > 0)) {
                    effects.add(new Effect(cell, needed, cells.read(cell, after), 0));
                } else if (shift != 0) {
                    effects.add(new Effect(cell, Effect.ANY, Effect.ANY, shift));
                }
            }
        }
        return effects;
    }

    /** Adds a rule to one of a station's transitions that it differs from only in the pivot, or else to a new one. */
    private Transition add(
            List<Transition> among,
            Station from,
            Station to,
            @Nullable Cell pivot,
            List<Effect> effects,
            Transition.Script script) {
        List<Effect> others = new ArrayList<>();
        int needs = 0;
        int becomes = 0;
        for (Effect effect : effects) {
            if (effect.cell().equals(pivot)) {
                needs = effect.needs();
                becomes = effect.becomes();
            } else {
                others.add(effect);
            }
        }
        effort.hold(BYTES_AN_EFFECT);
        for (Transition known : among) {
            effort.step();
            if (known.to.equals(to)
                    && Objects.equals(known.pivot, pivot)
                    && known.others.equals(others)
                    && known.add(needs, becomes, script)) {
                return known;
            }
        }
        effort.hold(BYTES_A_TRANSITION + (long) BYTES_AN_EFFECT * others.size());
        Transition transition = new Transition(from, to, pivot, others, cells, this::id);
        transition.add(needs, becomes, script);
        among.add(transition);
        return transition;
    }

    private int id(Object change) {
        return ids.computeIfAbsent(change, unused -> {
            effort.hold(BYTES_A_TRANSITION);
            return ids.size() + 1;
        });
    }
}
