package parlour.story.chart;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.story.check.Finish;
import parlour.story.check.Problem;
import parlour.story.check.Report;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.text.Position;

/** What a check adds to a map. A report speaks of lines, and this finds the instructions that they mean. */
final class CheckOverlay {
    private final Program program;
    private final boolean complete;
    private final Set<Position> stops;
    private final Set<String> unreachableScenes;
    private final Map<String, BitSet> unreachableLines = new HashMap<>();
    private final Map<Position, List<Problem>> faults = new HashMap<>();

    CheckOverlay(Program program, Report report) {
        this.program = program;
        complete = report.complete();
        stops = report.endings().stream().map(Finish::position).collect(Collectors.toSet());
        unreachableScenes = report.coverage().unreachableScenes();
        for (Problem problem : report.problems()) {
            Position position = problem.position();
            if (problem.kind() == Problem.Kind.UNREACHABLE) {
                unreachableLines
                        .computeIfAbsent(position.file(), file -> new BitSet())
                        .set(position.line(), Math.max(position.line(), problem.lastLine()) + 1);
            } else if (!problem.kind().isWarning()) {
                faults.computeIfAbsent(position, same -> new ArrayList<>()).add(problem);
            }
        }
    }

    boolean isComplete() {
        return complete;
    }

    /** Whether the story stops at an address. Only play can tell whether a DONE ends the story or just a thread. */
    boolean isStop(int address) {
        Instruction instruction = program.instruction(address);
        if (instruction.op() != Op.DONE) {
            return instruction.op() == Op.END;
        }
        // An implied DONE borrows the last line, which may have an ending of its own. JSON has exact places instead.
        Position position = program.position(address);
        return stops.contains(position) && (instruction.operand() != Instruction.AFTER_CHOICES || position.line() == 0);
    }

    /** Whether the text at an address is proved never to show. */
    boolean isUnreachable(int address) {
        if (unreachableLines.isEmpty()) {
            return false;
        }
        Position position = program.position(address);
        BitSet lines = unreachableLines.get(position.file());
        return (lines != null && lines.get(position.line()))
                || unreachableScenes.contains(program.sceneAt(address).name());
    }

    /** Which of some addresses each problem belongs to, leaving out the warnings. */
    Map<Problem, Integer> place(int[] addresses) {
        Map<Problem, Integer> places = new HashMap<>();
        for (int address : faults.isEmpty() ? new int[0] : addresses) {
            for (Problem problem : faults.getOrDefault(program.position(address), List.of())) {
                places.merge(problem, address, (one, other) -> fit(problem, other) > fit(problem, one) ? other : one);
            }
        }
        return places;
    }

    /** One line can hold both a choice and what follows it. A trap is at the question; the rest come after it. */
    private long fit(Problem problem, int address) {
        Op op = program.instruction(address).op();
        boolean likely = problem.kind() == Problem.Kind.TRAP
                ? op == Op.CHOICE
                : problem.kind() == Problem.Kind.DEAD_END && op == Op.OUT_OF_CONTENT;
        return (likely ? (long) program.size() : 0) + address;
    }
}
