package parlour.story.edit;

import static parlour.story.edit.BeyondCards.unless;

import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.story.play.Ending;
import parlour.story.play.StoryTag;
import parlour.story.syntax.Node;
import parlour.story.syntax.Node.Mark;
import parlour.story.syntax.Script;

/** Reads a run of ink with no choices in it as steps, and the way out that ends it. */
final class StepReader {
    private final CardLogic logic;
    private final Deque<Script.Comment> comments;
    private final List<CardStep> steps = new ArrayList<>();
    private @Nullable CardExit exit;
    private @Nullable Ending ending;
    private int lastLineOfText;

    /** The steps that each outermost pair of braces gave: the index of the first, and that past the last. */
    private final Map<Integer, Integer> blocks = new HashMap<>();

    private int blockStart;

    /** @param comments those of the card, which become notes as their lines are passed */
    StepReader(CardLogic logic, Deque<Script.Comment> comments) {
        this.logic = logic;
        this.comments = comments;
    }

    /** Cards test once for each group of steps, so one that changes what it tests must have been one block of ink. */
    List<CardStep> steps() {
        for (StepGroup group : StepGroup.of(steps)) {
            unless(blocks.getOrDefault(group.start(), -1) == group.end()
                    || steps.subList(group.start(), group.end()).stream().noneMatch(StepReader::changesItsOwnTest));
        }
        return steps;
    }

    /** How the run is left, if it says. */
    Optional<CardExit> exit() {
        unless(ending == null || exit instanceof CardExit.Ends);
        return Optional.ofNullable(exit);
    }

    void read(List<Node> nodes, List<Requirement> when) {
        for (int at = 0; at < nodes.size(); ) {
            Node node = nodes.get(at);
            int end = at + 1;
            if (!is(node, Mark.Kind.NEWLINE)) {
                unless(exit == null && (ending == null || node instanceof Node.Divert));
                notesBefore(node.at().line(), when);
                if (node instanceof Node.Assign assign) {
                    add(logic.change(assign), when);
                } else if (node instanceof Node.Divert) {
                    leave(logic.target(node), when);
                } else if (node instanceof Node.Conditional conditional) {
                    unless(end < nodes.size() && is(nodes.get(end), Mark.Kind.NEWLINE));
                    conditional(conditional, when);
                } else {
                    end = line(nodes, at, when);
                }
            }
            at = end;
        }
    }

    void notesBefore(int line, List<Requirement> when) {
        List<String> lines = new ArrayList<>();
        while (!comments.isEmpty() && comments.element().span().line() < line) {
            comments.remove()
                    .text()
                    .lines()
                    .map(String::strip)
                    .filter(text -> !text.isEmpty())
                    .forEach(lines::add);
        }
        if (!lines.isEmpty()) {
            add(new CardAction.Notes(String.join("\n", lines)), when);
        }
    }

    private void leave(String target, List<Requirement> when) {
        if (!when.isEmpty()) {
            add(new CardAction.Jumps(target), when);
        } else if (target.equals("END")) {
            exit = ending == null ? new CardExit.Stops() : new CardExit.Ends(ending);
        } else {
            exit = new CardExit.GoesOn(target);
        }
    }

    private void conditional(Node.Conditional conditional, List<Requirement> when) {
        List<Node.Branch> branches = conditional.branches();
        if (conditional.subject() != null) {
            unless(when.isEmpty());
            exit = new CardExit.ByChance(logic.chance(conditional));
            return;
        }
        List<Requirement> test = logic.requirements(branches.get(0).test());
        unless(branches.size() == 1 || (branches.size() == 2 && branches.get(1).test() == null && test.size() == 1));
        int before = steps.size();
        blockStart = before;
        read(
                branches.get(0).content(),
                Stream.concat(when.stream(), test.stream()).toList());
        if (branches.size() == 2) {
            read(
                    branches.get(1).content(),
                    Stream.concat(when.stream(), Stream.of(test.get(0).opposite()))
                            .toList());
        }
        if (when.isEmpty()) {
            blocks.put(before, steps.size());
        }
    }

    private static boolean changesItsOwnTest(CardStep step) {
        String changed = step.action() instanceof CardAction.Remembers fact
                ? fact.name()
                : step.action() instanceof CardAction.Counts count ? count.name() : "";
        return step.when().stream().anyMatch(test -> test.subject().equals(changed));
    }

    /** Reads words and the tags after them, or tags alone, and gives the index past them. */
    private int line(List<Node> nodes, int start, List<Requirement> when) {
        int number = nodes.get(start).at().line();
        int end = start;
        while (end < nodes.size() && (nodes.get(end) instanceof Node.Text || nodes.get(end) instanceof Node.Print)) {
            end++;
        }
        boolean hasWords = end > start;
        String words = logic.words(nodes.subList(start, end));
        List<String> tags = new ArrayList<>();
        for (;
                end < nodes.size()
                        && is(nodes.get(end), Mark.Kind.BEGIN_TAG)
                        && nodes.get(end).at().line() == number;
                end += 3) {
            tags.add(tagAt(nodes, end));
        }
        // Words that run into a divert are joined to the next card's, though the space before "-> x" in braces is none.
        unless(end > start && (words.isEmpty() || end == nodes.size() || is(nodes.get(end), Mark.Kind.NEWLINE)));
        Optional<String> answer = tags(tags, when);
        if (answer.isPresent()) {
            unless(hasWords && logic.is(answer.get(), Remembered.Sort.ANSWER));
            add(new CardAction.Asks(answer.get(), words), when);
        } else if (!words.isEmpty()) {
            say(words, number, when);
        }
        return end;
    }

    /** The words of the tag that begins at an index, which must have no logic in it. */
    static String tagAt(List<Node> nodes, int at) {
        unless(at + 2 < nodes.size()
                && nodes.get(at + 1) instanceof Node.Text
                && is(nodes.get(at + 2), Mark.Kind.END_TAG));
        return ((Node.Text) nodes.get(at + 1)).text().strip();
    }

    /** Adds what a line's tags do, and gives the name that it asks for, if it asks. */
    private Optional<String> tags(List<String> tags, List<Requirement> when) {
        Optional<String> answer = Optional.empty();
        for (String tag : tags) {
            StoryTag kind = Stream.of(StoryTag.values())
                    .filter(any -> any.valueIn(tag).isPresent())
                    .findFirst()
                    .orElseThrow(BeyondCards::new);
            String value = kind.valueIn(tag).orElseThrow();
            unless(!value.isEmpty() || kind == StoryTag.ENDING);
            switch (kind) {
                case IMAGE -> add(new CardAction.Shows(value, ""), when);
                case AUDIO, AUDIOLOOP -> add(new CardAction.Plays(value, kind == StoryTag.AUDIOLOOP), when);
                case ALT -> describe(value, when);
                case INPUT -> {
                    unless(answer.isEmpty());
                    answer = Optional.of(value);
                }
                case ENDING -> {
                    unless(when.isEmpty());
                    Ending named = Ending.in(List.of(tag)).orElseThrow();
                    ending = new Ending(
                            named.kind(), named.name().replace('\u00A0', ' ').strip());
                }
                default -> throw new BeyondCards();
            }
        }
        return answer;
    }

    private void describe(String description, List<Requirement> when) {
        unless(last(when) instanceof CardAction.Shows picture
                && picture.description().isEmpty());
        String file = ((CardAction.Shows) steps.remove(steps.size() - 1).action()).file();
        add(new CardAction.Shows(file, description), when);
    }

    private void say(String words, int line, List<Requirement> when) {
        String text = words;
        if (last(when) instanceof CardAction.Says earlier) {
            steps.remove(steps.size() - 1);
            text = earlier.text() + (line > lastLineOfText + 1 ? "\n\n" : "\n") + words;
        }
        add(new CardAction.Says(text), when);
        lastLineOfText = line;
    }

    private @Nullable CardAction last(List<Requirement> when) {
        return steps.size() <= blockStart || !steps.get(steps.size() - 1).when().equals(when)
                ? null
                : steps.get(steps.size() - 1).action();
    }

    private void add(CardAction action, List<Requirement> when) {
        steps.add(new CardStep(action, when));
    }

    static boolean is(Node node, Mark.Kind kind) {
        return node instanceof Mark mark && mark.kind() == kind;
    }
}
