package parlour.story.book;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import parlour.story.check.slice.Key;
import parlour.story.check.slice.Lens;
import parlour.story.check.turn.DrawRange;
import parlour.story.check.turn.Outcomes;
import parlour.story.play.Option;
import parlour.story.play.Paragraph;
import parlour.story.play.Prompt;
import parlour.story.play.Story;
import parlour.story.run.Choice;
import parlour.story.run.Dice;
import parlour.story.run.Draw;
import parlour.story.run.State;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.BadInputException;
import parlour.text.Message;

/**
 * Plays every way through a story, and writes a section for each different thing that a turn can say and leave behind.
 * Paper remembers nothing, so a scene is written again for each state that the checker can tell apart there.
 */
final class Unfolding {
    /** Sections that turn out alike are merged later, so more are allowed here than in the book. */
    private static final int MOST_SECTIONS = 20 * Gamebook.MOST_SECTIONS;

    private static final int MOST_TURNS = 5 * MOST_SECTIONS;
    private static final int MOST_LOOPS = 10;
    private static final long MOST_CHARACTERS = 16 << 20;
    private static final int WIDEST_ROLL = 100;
    private static final int MOST_ROLLS_A_TURN = 12;

    /** The story has too many states for this way of looking at them. */
    static final class TooLarge extends RuntimeException {
        private static final long serialVersionUID = 1;

        TooLarge() {
            super(null, null, false, false);
        }
    }

    /** One way for a turn to go: the draws that mattered, their outcomes, and what came of it. */
    private record Rendition(
            List<Draw> draws, List<Integer> outcomes, Step step, List<Paragraph> paragraphs, Prompt prompt) {}

    /** A question whose choices have yet to be played. */
    private record Question(int section, Rendition rendition) {}

    private final Story story;
    private final Lens plot;
    private final BiConsumer<State, Key> wording;
    private final Key key = new Key();
    private final Map<List<Object>, Integer> known = new HashMap<>();
    private final Map<ByteBuffer, Integer> chosen = new HashMap<>();
    private final List<Section> sections = new ArrayList<>();
    private final Deque<Question> waiting = new ArrayDeque<>();
    private int turns;
    private int loops;
    private long characters;

    /** @param wording writes whatever else of a state is to keep sections apart, besides what the plot depends on */
    Unfolding(Story story, Lens plot, BiConsumer<State, Key> wording) {
        this.story = story;
        this.plot = plot;
        this.wording = wording;
    }

    /** The sections, numbered from 0, where the story starts. */
    List<Section> unfold() {
        sections.add(new Section(List.of(), new Section.Close.Onward(), List.of()));
        int start = play(story.runner()::start);
        sections.set(0, new Section(List.of(), new Section.Close.Onward(), List.of(new Section.Exit("", start))));
        while (!waiting.isEmpty()) {
            Question question = waiting.remove();
            Step asking = question.rendition().step();
            List<Section.Exit> exits = new ArrayList<>();
            for (Choice choice : asking.choices()) {
                int index = exits.size();
                boolean isOpen = Option.isAvailable(choice.tags());
                exits.add(new Section.Exit(
                        choice.text().strip(), isOpen ? choose(asking.state(), index) : Section.Exit.NOWHERE));
            }
            Section asked = sections.get(question.section());
            sections.set(question.section(), new Section(asked.paragraphs(), asked.close(), List.copyOf(exits)));
        }
        return sections;
    }

    private int choose(State state, int index) {
        key.number(index);
        ByteBuffer move = describe(state);
        Integer target = chosen.get(move);
        if (target == null) {
            target = play(dice -> story.runner().choose(state, index, dice));
            chosen.put(move, target);
        }
        return target;
    }

    /** Plays a turn with every outcome of the draws that steer the plot. Those that only pick words are drawn once. */
    private int play(Function<Dice, Step> turn) {
        List<Rendition> renditions = new ArrayList<>();
        Outcomes odometer = new Outcomes(plot::steers, draw -> DrawRange.of(draw, new int[0]));
        long luck = sections.size();
        do {
            List<Draw> draws = new ArrayList<>();
            List<Integer> outcomes = new ArrayList<>();
            Dice fair = Dice.seeded(luck);
            Step step = turn.apply(draw -> {
                if (!plot.steers(draw.address())) {
                    return fair.roll(draw);
                } else if ((long) draw.max() - draw.min() >= WIDEST_ROLL || draws.size() == MOST_ROLLS_A_TURN) {
                    Message why = Message.of("gamebook.too-many-rolls", WIDEST_ROLL, MOST_ROLLS_A_TURN);
                    throw new BadInputException(
                            story.program().diagnostic(draw.address(), why).toString());
                }
                draws.add(draw);
                outcomes.add(odometer.roll(draw));
                return outcomes.get(outcomes.size() - 1);
            });
            renditions.add(tell(draws, outcomes, step));
        } while (odometer.advance());
        if (odometer.doubtful().isPresent()) {
            throw new TooLarge();
        }
        return section(renditions, 0, 0);
    }

    private Rendition tell(List<Draw> draws, List<Integer> outcomes, Step step) {
        loops += step.stop() == Stop.BUDGET ? 1 : 0;
        Prompt prompt = story.promptAfter(step);
        List<Paragraph> paragraphs = step.stop() == Stop.BUDGET
                ? List.of()
                : story.paragraphsOf(step).stream()
                        .filter(paragraph -> !paragraph.prose().blocks().isEmpty()
                                || !paragraph.pictures().isEmpty()
                                || !paragraph.links().isEmpty())
                        .toList();
        characters += paragraphs.stream()
                .mapToLong(paragraph -> 64 + paragraph.written().length())
                .sum();
        if (prompt instanceof Prompt.Type type) {
            throw new BadInputException(Message.of(
                    "gamebook.typed", story.program().position(step.address()).toString(), type.variable()));
        } else if (++turns > MOST_TURNS || loops > MOST_LOOPS || characters > MOST_CHARACTERS) {
            throw new TooLarge();
        }
        return new Rendition(draws, outcomes, step, paragraphs, prompt);
    }

    /** The section for some renditions that agree on their first draws, given how many paragraphs are already read. */
    private int section(List<Rendition> renditions, int rolled, int read) {
        Rendition first = renditions.get(0);
        if (rolled == first.draws().size()) {
            return last(
                    first, first.paragraphs().subList(read, first.paragraphs().size()));
        }
        int shared = read;
        while (shared < first.paragraphs().size()
                && allSay(renditions, shared, first.paragraphs().get(shared))) {
            shared++;
        }
        Map<Integer, List<Rendition>> byOutcome = new TreeMap<>();
        renditions.forEach(rendition -> byOutcome
                .computeIfAbsent(rendition.outcomes().get(rolled), unused -> new ArrayList<>())
                .add(rendition));
        List<Section.Exit> exits = new ArrayList<>();
        for (Map.Entry<Integer, List<Rendition>> outcome : byOutcome.entrySet()) {
            exits.add(new Section.Exit(outcome.getKey().toString(), section(outcome.getValue(), rolled + 1, shared)));
        }
        Draw draw = first.draws().get(rolled);
        return add(new Section(
                first.paragraphs().subList(read, shared),
                new Section.Close.Roll(draw.min(), draw.max()),
                List.copyOf(exits)));
    }

    private static boolean allSay(List<Rendition> renditions, int at, Paragraph paragraph) {
        return renditions.stream()
                .allMatch(rendition -> at < rendition.paragraphs().size()
                        && Section.looks(rendition.paragraphs().get(at)).equals(Section.looks(paragraph)));
    }

    private int last(Rendition rendition, List<Paragraph> paragraphs) {
        Step step = rendition.step();
        if (story.restarts(step)) {
            return add(new Section(List.of(), new Section.Close.Onward(), List.of(new Section.Exit("", 0))));
        } else if (rendition.prompt() instanceof Prompt.Ended ended) {
            return add(new Section(paragraphs, new Section.Close.Over(ended.ending()), List.of()));
        } else if (rendition.prompt() instanceof Prompt.Failed failed) {
            return add(new Section(paragraphs, new Section.Close.Broken(failed.problem()), List.of()));
        }
        Section asking = new Section(paragraphs, new Section.Close.Onward(), List.of());
        List<Object> identity = List.of(
                asking.looks(), step.choices().stream().map(Choice::text).toList(), describe(step.state()));
        Integer number = known.get(identity);
        if (number == null) {
            number = add(asking);
            known.put(identity, number);
            waiting.add(new Question(number, rendition));
        }
        return number;
    }

    private ByteBuffer describe(State state) {
        plot.describe(state, key);
        wording.accept(state, key);
        return ByteBuffer.wrap(key.finish());
    }

    private int add(Section section) {
        sections.add(section);
        if (known.size() > MOST_SECTIONS) {
            throw new TooLarge();
        }
        return sections.size() - 1;
    }
}
