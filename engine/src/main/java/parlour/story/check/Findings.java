package parlour.story.check;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.EndingName;
import parlour.story.check.turn.Halt;
import parlour.story.play.Ending;
import parlour.story.play.StoryTag;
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
    private final Set<Halt> halts = new HashSet<>();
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
                                || StoryTag.IMAGE.first(line.tags()).isPresent()
                                || Ending.in(line.tags()).isPresent());
    }

    boolean showedAnything() {
        return showedAnything;
    }

    /** Notes the ending or the problem that a turn came to. */
    void halted(Halt halt, Step turn, EndingName name, Trail trail) {
        halts.add(halt);
        if (halt.arrival() == Arrival.ENDING) {
            ending(name, halt.address(), trail);
        } else {
            Problem.Kind kind = halt.arrival() == Arrival.DEAD_END
                    ? Problem.Kind.DEAD_END
                    : halt.arrival() == Arrival.LOOP ? Problem.Kind.ENDLESS_LOOP : Problem.Kind.RUNTIME_ERROR;
            problem(kind, halt.address(), Arrival.failure(turn), trail);
        }
        if (halt.looseEnd() >= 0 && trail.choices() > 0) {
            problem(Problem.Kind.LOOSE_END, halt.looseEnd(), Message.of("check.looseEnd"), trail);
        }
    }

    private void ending(EndingName name, int address, Trail trail) {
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

    /** Notes the first question past a point of no return, and the one before it, if there was one. */
    void trap(int address, OptionalInt lastChance, Trail trail) {
        Message wording = lastChance.isEmpty()
                ? Message.of("check.trap")
                : Message.of(
                        "check.trapAfter",
                        program.position(lastChance.getAsInt()).toString());
        problem(Problem.Kind.TRAP, address, wording, trail);
    }

    /** Whether real play has come to a halt. */
    boolean hasMet(Halt halt) {
        return halts.contains(halt);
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
