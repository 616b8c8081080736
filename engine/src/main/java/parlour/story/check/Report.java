package parlour.story.check;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import parlour.text.Message;

/**
 * What a check found. Everything in it is proved, even when the search was partial.
 *
 * @param complete whether the search was exhaustive, so that there is nothing more to find
 * @param states how many different states it met
 * @param endings in the order that they are written
 * @param problems faults and then warnings, by {@link Problem.Kind} and then in the order that they are written
 */
public record Report(
        boolean complete,
        long states,
        List<Finish> endings,
        List<Problem> problems,
        Coverage coverage,
        List<Remark> remarks) {
    public Report {
        endings = List.copyOf(endings);
        problems = problems.stream().sorted(Comparator.comparing(Problem::kind)).toList();
        remarks = List.copyOf(remarks);
    }

    /** The report on a story that the time ran out on while it was still compiling. */
    public static Report uncompiled() {
        return unsearched(List.of(), List.of(Remark.of(Remark.Kind.OUT_OF_TIME, Message.of("check.stillCompiling"))));
    }

    static Report unsearched(List<Problem> problems, List<Remark> remarks) {
        return new Report(false, 0, List.of(), problems, new Coverage(0, 0, Set.of()), remarks);
    }

    /** Whether nothing worse than a warning was found. */
    public boolean passed() {
        return faults() == 0;
    }

    /** Whether the search was complete and found nothing to mend, not even a warning. */
    public boolean isClean() {
        return complete && problems.isEmpty();
    }

    /** Whether it is worth offering to search for longer: time ran out, and nothing else stands in the way. */
    public boolean moreTimeCanHelp() {
        return has(Remark.Kind.OUT_OF_TIME) && !has(Remark.Kind.BOUNDLESS);
    }

    /** The outcome in one line, such as {@code Complete: 2 endings, no problems.} */
    public Message headline() {
        if (!problems.isEmpty() && problems.get(0).kind() == Problem.Kind.SYNTAX) {
            return Message.of("check.verdict.mistakes", faults());
        } else if (states == 0) {
            return Message.of("check.verdict.unsearched");
        }
        Message ends = endings.isEmpty() ? Message.of("check.noEndings") : Message.of("check.endings", endings.size());
        return complete
                ? Message.of("check.verdict.complete", ends, flaws())
                : Message.of("check.verdict.partial", ends, flaws(), coverage.percent());
    }

    /** The headline in English. */
    public String verdict() {
        return headline().toString();
    }

    /** How many problems are worse than a warning. */
    public int faults() {
        return (int)
                problems.stream().filter(problem -> !problem.kind().isWarning()).count();
    }

    /** This report with more problems. */
    Report with(List<Problem> more) {
        List<Problem> all = Stream.concat(problems.stream(), more.stream()).toList();
        return new Report(complete, states, endings, all, coverage, remarks);
    }

    private Message flaws() {
        int warnings = problems.size() - faults();
        if (warnings == 0) {
            return passed() ? Message.of("check.noProblems") : Message.of("check.problems", faults());
        }
        return passed() ? Message.of("check.warnings", warnings) : Message.of("check.both", faults(), warnings);
    }

    private boolean has(Remark.Kind kind) {
        return remarks.stream().anyMatch(remark -> remark.kind() == kind);
    }
}
