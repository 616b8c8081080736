package parlour.story.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import parlour.story.check.turn.Arrival;
import parlour.story.play.Ending;
import parlour.story.play.Option;
import parlour.story.play.Prompt;
import parlour.story.play.Story;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Dice;
import parlour.story.run.Probe;
import parlour.story.run.Runner;
import parlour.story.run.State;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.Position;

/** The obvious search, by whole states and whole turns, with none of the checker's reductions. */
final class PlainSearch {
    /** Enough for any turn of a test story that stops, and far quicker to run out of than a player's budget. */
    static final int STEPS = 10_000;

    private static final int MOST_DRAWS = 10;
    private static final int MOST_FACES = 30;
    private static final List<String> TYPED = List.of("many", "other", "0", "1", "3", "-1");

    private static final class Node {
        final Step turn;
        final int choices;
        final List<Node> next = new ArrayList<>();
        boolean ends;

        Node(Step turn, int choices) {
            this.turn = turn;
            this.choices = choices;
        }
    }

    /** The fewest choices to each ending and problem, by the names that {@link Outcome} gives them. */
    final Map<String, Integer> outcomes = new HashMap<>();

    final Set<Position> shown = new HashSet<>();

    /** The lines that were played in a turn that stopped before it asked, the words of its choices among them. */
    final Set<Position> unasked = new HashSet<>();

    private final Set<Position> inTurn = new HashSet<>();

    boolean finished = true;
    /** Whether it typed anything, in which case it may have missed an answer that matters. */
    boolean typed;

    private final Story story;
    private final Program program;
    private final Runner runner;
    private final boolean readsTurns;
    private final Map<List<Object>, Node> nodes = new HashMap<>();
    private final Deque<Node> waiting = new ArrayDeque<>();
    private final Dice fair = Dice.seeded(0);
    private int turnsLeft;

    /** Searches from where a first turn leads, playing at most so many. */
    PlainSearch(Program program, Function<Runner, Function<Dice, Step>> first, int mostTurns) {
        this.program = program;
        story = Story.of(program);
        runner = story.runner()
                .withBudget(STEPS)
                .observing(address -> shown.add(program.position(address)))
                .probedBy(new Probe() {
                    @Override
                    public boolean stopsBefore(int address, Registers registers) {
                        if (program.isText(address)) {
                            inTurn.add(program.position(address));
                        }
                        return false;
                    }

                    @Override
                    public String inTag(int address, Value value) {
                        return value.toString();
                    }
                });
        readsTurns = uses(program, Op.TURNS);
        turnsLeft = mostTurns;
        everyRoll(first.apply(runner), List.of(), turn -> arrive(new Node(turn, 0), turn, 0));
        while (!waiting.isEmpty() && turnsLeft > 0) {
            expand(waiting.remove());
        }
        finished &= waiting.isEmpty();
    }

    static boolean uses(Program program, Op op) {
        return IntStream.range(0, program.size())
                .anyMatch(at -> program.instruction(at).op() == op);
    }

    /** The first choice of each question from which play can go on for ever but never end. */
    Set<Position> trapped() {
        Set<Node> doomed = new HashSet<>(nodes.values());
        doomed.removeIf(node -> node.ends);
        while (doomed.removeAll(
                doomed.stream().filter(node -> !doomed.containsAll(node.next)).toList())) {}
        while (doomed.removeAll(doomed.stream()
                .filter(node -> node.next.stream().noneMatch(doomed::contains))
                .toList())) {}
        Set<Position> places = new HashSet<>();
        doomed.forEach(node -> places.add(Outcome.question(program, node.turn)));
        return places;
    }

    private void expand(Node node) {
        State state = node.turn.state();
        if (node.turn.stop() == Stop.PAUSED) {
            typed = true;
            for (String text : TYPED) {
                State answer = Outcome.typing(text, (Prompt.Type) story.promptAfter(node.turn), state);
                everyRoll(dice -> runner.resume(answer, dice), List.of(), turn -> arrive(node, turn, node.choices));
            }
        }
        for (int index = 0; index < node.turn.choices().size(); index++) {
            int picked = index;
            if (!Option.isAvailable(node.turn.choices().get(index).tags())) {
                continue;
            }
            everyRoll(
                    dice -> runner.choose(state, picked, dice),
                    List.of(),
                    turn -> arrive(node, turn, node.choices + 1));
        }
    }

    /** Plays a turn with the least outcome for each draw past a script, then with each other outcome of those. */
    private void everyRoll(Function<Dice, Step> play, List<Integer> script, Consumer<Step> then) {
        if (turnsLeft-- <= 0) {
            finished = false;
            return;
        }
        List<Integer> given = new ArrayList<>();
        List<Integer> highest = new ArrayList<>();
        inTurn.clear();
        Step turn = play.apply(draw -> {
            int otherwise = given.size() < MOST_DRAWS ? draw.min() : fair.roll(draw);
            given.add(given.size() < script.size() ? script.get(given.size()) : otherwise);
            highest.add((int) Math.min(draw.max(), draw.min() + (long) MOST_FACES));
            finished &= given.size() <= MOST_DRAWS && (long) draw.max() - draw.min() <= MOST_FACES;
            return given.get(given.size() - 1);
        });
        if (turn.stop() != Stop.CHOICES) {
            unasked.addAll(inTurn);
        }
        then.accept(turn);
        for (int at = script.size(); at < Math.min(given.size(), MOST_DRAWS); at++) {
            for (int outcome = given.get(at) + 1; outcome <= highest.get(at); outcome++) {
                List<Integer> longer = new ArrayList<>(given.subList(0, at));
                longer.add(outcome);
                everyRoll(play, longer, then);
            }
        }
    }

    private void arrive(Node from, Step turn, int choices) {
        Prompt prompt = story.promptAfter(turn);
        if (prompt instanceof Prompt.Failed failed) {
            outcomes.merge(
                    Outcome.of(Outcome.kind(turn.stop()), failed.problem().position()), choices, Math::min);
        } else if (Arrival.of(program, turn) == Arrival.DEAD_END) {
            outcomes.merge(Outcome.of(Problem.Kind.DEAD_END, program.position(turn.address())), choices, Math::min);
        } else if (prompt.isOver()) {
            outcomes.merge(Outcome.of(Ending.of(turn.lines()), program.position(turn.address())), choices, Math::min);
            from.ends = true;
        } else {
            from.next.add(nodes.computeIfAbsent(whole(turn), key -> {
                Node node = new Node(turn, choices);
                waiting.add(node);
                return node;
            }));
        }
    }

    /** All of a state, but for the number of the turn where the story never asks, or no loop would ever close. */
    private List<Object> whole(Step turn) {
        State state = turn.state();
        List<Object> parts = new ArrayList<>(List.of(state.variables(), state.seed(), state.stack()));
        parts.addAll(List.of(state.choices(), state.fallbacks(), state.threads(), readsTurns ? state.turns() : 0));
        parts.add(story.promptAfter(turn) instanceof Prompt.Type type ? type.variable() : "");
        for (int counter = 0; counter < program.counters().size(); counter++) {
            parts.add(state.visits(counter));
            parts.add(state.turnsSince(counter));
        }
        IntStream.range(0, program.shuffles()).forEach(shuffle -> parts.add(state.dealt(shuffle)));
        return parts;
    }
}
