package parlour.story.check;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import parlour.story.check.slice.Tags;
import parlour.story.play.Ending;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.text.Diagnostic;
import parlour.text.Position;

/** Gathers endings and problems, keeping the shortest way to each, and any reasons to doubt that they are all. */
final class Findings {
    static final Comparator<Position> AS_WRITTEN =
            Comparator.comparing(Position::file).thenComparingInt(Position::line);

    private static final int MOST_DOUBTS = 10;

    /** Stands for every name that holds a value, or else each possible score would be an ending of its own. */
    private static final Ending COMPUTED = new Ending(Ending.Kind.NEITHER, "{}");

    private record EndingKey(Position position, Ending ending) {}

    private record ProblemKey(Problem.Kind kind, Position position) {}

    private record Ended(Ending ending, int address, Trail trail) {}

    private record Broke(Problem.Kind kind, Diagnostic diagnostic, int address, Trail trail) {}

    private final Story story;
    private final Program program;
    private final boolean namesVary;
    private final Map<EndingKey, Ended> endings = new HashMap<>();
    private final Map<ProblemKey, Broke> problems = new HashMap<>();
    private final Set<String> doubts = new LinkedHashSet<>();

    Findings(Story story, Tags tags) {
        this.story = story;
        this.program = story.program();
        this.namesVary = tags.printsInEndings();
    }

    /** What tells an ending from others that stop at the same place. */
    Ending identity(Ending ending) {
        return namesVary && !ending.equals(Ending.UNNAMED) && !story.endings().contains(ending) ? COMPUTED : ending;
    }

    void ending(Ending ending, int address, Trail trail) {
        endings.merge(
                new EndingKey(program.position(address), identity(ending)),
                new Ended(ending, address, trail),
                (known, found) -> found.trail().choices() < known.trail().choices() ? found : known);
    }

    void problem(Problem.Kind kind, int address, String message, Trail trail) {
        ProblemKey key = new ProblemKey(kind, program.position(address));
        Broke known = problems.get(key);
        if (known == null || trail.choices() < known.trail().choices()) {
            problems.put(key, new Broke(kind, program.diagnostic(address, message), address, trail));
        }
    }

    /** Notes a place where not everything that might happen was tried. */
    void doubt(int address, Supplier<String> why) {
        if (doubts.size() < MOST_DOUBTS) {
            doubts.add(program.position(address) + ": " + why.get());
        }
    }

    boolean hasEndings() {
        return !endings.isEmpty();
    }

    List<Finish> endings() {
        return endings.values().stream()
                .map(found -> new Finish(
                        found.ending(),
                        program.position(found.address()),
                        program.sceneAt(found.address()).name(),
                        found.trail().toPath()))
                .sorted(Comparator.comparing(Finish::position, AS_WRITTEN)
                        .thenComparing(finish -> finish.ending().announcement()))
                .toList();
    }

    List<Problem> problems() {
        return problems.values().stream()
                .map(found -> new Problem(
                        found.kind(),
                        found.diagnostic(),
                        found.diagnostic().position().line(),
                        program.sceneAt(found.address()).name(),
                        Optional.of(found.trail().toPath())))
                .sorted(Comparator.comparing(Problem::kind).thenComparing(Problem::position, AS_WRITTEN))
                .toList();
    }

    List<String> doubts() {
        return List.copyOf(doubts);
    }
}
