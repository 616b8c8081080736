package parlour.story.check;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.story.check.turn.EndingName;
import parlour.story.play.Ending;
import parlour.story.play.Tag;
import parlour.story.program.Program;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.Message;
import parlour.text.Position;

/** Gathers endings and problems, keeping the shortest way to each. */
final class Findings {
    static final Comparator<Position> AS_WRITTEN =
            Comparator.comparing(Position::file).thenComparingInt(Position::line);

    private record EndingKey(Position position, Ending ending) {}

    private record ProblemKey(Problem.Kind kind, Position position) {}

    private record Ended(Ending ending, int address, Trail trail) {}

    private final Program program;
    private final Map<EndingKey, Ended> endings = new HashMap<>();
    private final Map<ProblemKey, Problem> problems = new HashMap<>();
    private boolean showedAnything;

    Findings(Program program) {
        this.program = program;
    }

    /** Notes whether a turn gave the player anything to read, look at or answer. */
    void played(Step turn) {
        showedAnything = showedAnything
                || turn.stop() == Stop.CHOICES
                || turn.stop() == Stop.PAUSED
                || turn.lines().stream()
                        .anyMatch(line -> !line.text().isBlank()
                                || Tag.IMAGE.first(line.tags()).isPresent()
                                || Ending.in(line.tags()).isPresent());
    }

    boolean showedAnything() {
        return showedAnything;
    }

    void ending(EndingName name, int address, Trail trail) {
        endings.merge(
                new EndingKey(program.position(address), name.identity()),
                new Ended(name.shown(), address, trail),
                (known, found) -> found.trail().choices() < known.trail().choices() ? found : known);
    }

    void problem(Problem.Kind kind, int address, Message message, Trail trail) {
        ProblemKey key = new ProblemKey(kind, program.position(address));
        Problem known = problems.get(key);
        if (known == null || trail.choices() < known.trail().orElseThrow().choices()) {
            problems.put(key, Problem.at(kind, program, address, message, Optional.of(trail)));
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
}
