package parlour.story.check;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.story.check.slice.Tags;
import parlour.story.play.Ending;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.text.Message;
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

    private final Story story;
    private final Program program;
    private final boolean namesVary;
    private final Map<EndingKey, Ended> endings = new HashMap<>();
    private final Map<ProblemKey, Problem> problems = new HashMap<>();
    private final Set<Remark> doubts = new LinkedHashSet<>();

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

    void problem(Problem.Kind kind, int address, Message message, Trail trail) {
        ProblemKey key = new ProblemKey(kind, program.position(address));
        Problem known = problems.get(key);
        if (known == null || trail.choices() < known.trail().orElseThrow().choices()) {
            problems.put(key, Problem.at(kind, program, address, message, Optional.of(trail)));
        }
    }

    /** Notes a place where not everything that might happen was tried. */
    void doubt(Remark.Kind kind, int address, Message why) {
        if (doubts.size() < MOST_DOUBTS) {
            doubts.add(new Remark(kind, why, Optional.of(program.position(address))));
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
                        found.trail()))
                .sorted(Comparator.comparing(Finish::position, AS_WRITTEN)
                        .thenComparing(finish -> finish.ending().announcement()))
                .toList();
    }

    List<Problem> problems() {
        return problems.values().stream()
                .sorted(Comparator.comparing(Problem::kind).thenComparing(Problem::position, AS_WRITTEN))
                .toList();
    }

    List<Remark> doubts() {
        return List.copyOf(doubts);
    }
}
