package parlour.twine.ink;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import parlour.twine.model.Construct.Jump;
import parlour.twine.model.Constructs;
import parlour.twine.model.ParsedStory;
import parlour.twine.model.Term;
import parlour.twine.model.Term.Quoted;
import parlour.twine.model.Terms;

/** Where the player has been, and the jumps that depend on it or on a variable. */
final class History {
    /** How many times in a row a player can go back. A longer memory would give the checker too many states. */
    static final int STEPS_BACK = 5;

    private final ParsedStory story;
    private final Preamble preamble;
    private final Set<String> askingForPrevious = new HashSet<>();
    private final Set<String> countingOwnVisits = new HashSet<>();
    private final Set<String> destinations = new LinkedHashSet<>();
    private final Set<String> selfLinking = new HashSet<>();
    private final List<Term> stored;
    private final int steps;
    private boolean goesBack;
    private boolean dispatches;
    private boolean everywhereAsks;
    private String here = "";

    History(ParsedStory story, VariableSurvey survey, Preamble preamble) {
        this.story = story;
        this.preamble = preamble;
        this.stored = List.copyOf(survey.storedText());
        Set<String> withBack = new HashSet<>();
        story.passages()
                .forEach((name, page) -> Constructs.all(page, Jump.class).forEach(jump -> {
                    if (jump.passage().equals(Terms.BACK)) {
                        withBack.add(name);
                    } else if (jump.passage().equals(new Quoted(name))) {
                        selfLinking.add(name);
                    }
                }));
        boolean twiceInARow = withBack.stream()
                .flatMap(name -> Constructs.all(story.passages().getOrDefault(name, List.of()), Jump.class).stream())
                .anyMatch(jump -> withBack.contains(jump.passage().printed()));
        this.steps = twiceInARow ? STEPS_BACK : 1;
    }

    /** Says which passage is being written, or nothing for content that many share, and gives the one before. */
    String enter(String passage) {
        String left = here;
        here = passage;
        return left;
    }

    /** Whether the player can wind play back, which in ink does not wind back the variables. */
    boolean goesBack() {
        return goesBack;
    }

    /** How often a passage has been visited, with or without the visit that is going on. */
    String visits(Term passage, boolean earlierOnly) {
        if (!(passage instanceof Quoted name)) {
            throw new Untranslatable();
        }
        if (!story.passages().containsKey(name.text())) {
            return "0";
        }
        // Ink counts a visit to a knot only on coming from outside it, but counts every pass of a label.
        if (selfLinking.contains(name.text())) {
            countingOwnVisits.add(name.text());
        }
        String count = preamble.knot(name.text()) + (selfLinking.contains(name.text()) ? "." + label() : "");
        return earlierOnly && name.text().equals(here) ? "(" + count + " - 1)" : count;
    }

    /** The line that a passage must start with for its visits to be counted, if it needs one. */
    List<String> counter(String passage) {
        return countingOwnVisits.contains(passage) ? List.of("- (" + label() + ")") : List.of();
    }

    /** The variable that holds the name of the passage before this one. */
    String previous() {
        askingForPrevious.add(here);
        everywhereAsks |= here.isEmpty();
        return earlier(1);
    }

    /** The lines that leave for a passage, of which the last is a divert. */
    List<String> jump(Term target, InkExpressions expressions) {
        if (target.equals(Terms.BACK)) {
            goesBack = true;
            previous();
            return List.of("-> " + preamble.name("dispatch", "go back"));
        }
        boolean fixed = target instanceof Quoted;
        List<String> lines = new ArrayList<>();
        String name = fixed ? "" : expressions.write(target);
        boolean remembers = !here.isEmpty()
                && !askingForPrevious.isEmpty()
                && (!fixed || steps > 1 || everywhereAsks || askingForPrevious.contains(target.printed()));
        if (!fixed) {
            stored.stream()
                    .map(Term::printed)
                    .filter(story.passages()::containsKey)
                    .forEach(destinations::add);
            if (target.is("+")) {
                destinations.addAll(story.passages().keySet());
            }
            if (remembers) {
                String next = preamble.variable("#next passage");
                lines.add("~ " + next + " = " + name);
                name = next;
            }
        }
        if (remembers) {
            destinations.add(here);
            String left = InkExpressions.literal(new Quoted(here));
            lines.add(
                    steps > 1
                            ? "~ " + preamble.name("function", "leave") + "(" + left + ")"
                            : "~ " + earlier(1) + " = " + left);
        }
        lines.add("-> " + (fixed ? preamble.knot(target.printed()) : goTo(name)));
        return lines;
    }

    /** The knots and functions that the jumps have needed, each after an empty line. */
    List<String> definitions() {
        List<String> lines = new ArrayList<>();
        String name = preamble.name("function", "passage name");
        if (steps > 1) {
            lines.addAll(List.of("", "=== function " + preamble.name("function", "leave") + "(" + name + ") ==="));
            for (int step = steps; step >= 1; step--) {
                lines.add("~ " + earlier(step) + " = " + (step == 1 ? name : earlier(step - 1)));
            }
        }
        if (goesBack) {
            lines.addAll(List.of(
                    "", "=== " + preamble.name("dispatch", "go back") + " ===", "~ temp " + name + " = " + earlier(1)));
            for (int step = 1; step <= steps; step++) {
                lines.add("~ " + earlier(step) + " = " + (step == steps ? "\"\"" : earlier(step + 1)));
            }
            lines.add("-> " + goTo(name));
        }
        if (dispatches) {
            lines.addAll(List.of("", "=== " + goTo(name) + " ==="));
            destinations.forEach(passage -> lines.add("{" + name + " == " + InkExpressions.literal(new Quoted(passage))
                    + ": -> " + preamble.knot(passage) + "}"));
            lines.add("-> END");
        }
        return lines;
    }

    private String goTo(String name) {
        dispatches = true;
        return preamble.name("dispatch", "go to") + "(" + name + ")";
    }

    private String earlier(int step) {
        String variable = step == 1 ? "#previous" : "#previous " + step;
        preamble.start(variable, "\"\"");
        return preamble.variable(variable);
    }

    private String label() {
        return preamble.name("label", "visit");
    }
}
