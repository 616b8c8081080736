package parlour.story.check;

import java.util.List;
import parlour.text.Plural;

/**
 * What a check found. Everything in it is proved, even when the search was partial.
 *
 * @param complete whether the search was exhaustive, so that there is nothing more to find
 * @param states how many different states it met
 * @param endings in the order that they are written
 * @param problems gravest kind first, then in the order that they are written
 * @param remarks plain sentences that are not problems, such as why the search was partial
 */
public record Report(
        boolean complete,
        int states,
        List<Finish> endings,
        List<Problem> problems,
        Coverage coverage,
        List<String> remarks) {
    public Report {
        endings = List.copyOf(endings);
        problems = List.copyOf(problems);
        remarks = List.copyOf(remarks);
    }

    /** Whether nothing worse than a warning was found. */
    public boolean passed() {
        return faults() == 0;
    }

    /** The outcome in one line, such as {@code Complete: 2 endings, no problems.} */
    public String verdict() {
        if (problems.stream().anyMatch(problem -> problem.kind() == Problem.Kind.SYNTAX)) {
            return "Not checked: there " + (faults() == 1 ? "is " : "are ") + Plural.of(faults(), "mistake")
                    + " to mend first.";
        }
        long warnings = problems.size() - faults();
        String found = counted(endings.size(), "ending") + ", " + counted(faults(), "problem")
                + (warnings == 0 ? "" : ", " + counted(warnings, "warning"));
        return complete
                ? "Complete: " + found + "."
                : "Partial: " + found + " so far, with " + coverage.percent() + "% of the text reached.";
    }

    private long faults() {
        return problems.stream().filter(problem -> !problem.kind().isWarning()).count();
    }

    private static String counted(long count, String noun) {
        return count == 0 ? "no " + noun + "s" : Plural.of(count, noun);
    }
}
