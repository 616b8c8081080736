package parlour.cli.story;

import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlour.story.check.Finish;
import parlour.story.check.Report;
import parlour.story.check.Trail;
import parlour.text.Plural;

/**
 * Decides which of a report's paths are written out. A corridor with an ending at each step has paths that together
 * are as long as the square of the story, so past a limit the longest are left out, those of endings first.
 */
final class PathRation {
    private static final int MOST_STEPS = 200_000;

    private final Set<Trail> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    private int leftOut;

    PathRation(Report report) {
        Comparator<Trail> byLength = Comparator.comparingInt(Trail::length);
        List<Trail> wanted = Stream.concat(
                        report.problems().stream()
                                .flatMap(problem -> problem.trail().stream())
                                .sorted(byLength),
                        report.endings().stream().map(Finish::trail).sorted(byLength))
                .toList();
        long steps = 0;
        for (Trail trail : wanted) {
            if (kept.isEmpty() || steps + trail.length() <= MOST_STEPS) {
                kept.add(trail);
                steps += trail.length();
            } else if (!kept.contains(trail)) {
                leftOut++;
            }
        }
    }

    boolean allows(Trail trail) {
        return kept.contains(trail);
    }

    /** What to say of those that were left out, if any were. */
    Optional<String> remark() {
        return leftOut == 0
                ? Optional.empty()
                : Optional.of("The paths come to more than " + Plural.of(MOST_STEPS, "step") + ", so the longest "
                        + Plural.grouped(leftOut) + " are left out.");
    }
}
