package parlour.story.map;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import parlour.app.Checkers;
import parlour.story.Ink;
import parlour.story.chart.Arrow;
import parlour.story.chart.Box;
import parlour.story.chart.Chart;
import parlour.story.chart.Detail;
import parlour.story.check.Coverage;
import parlour.story.check.Report;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;

/** Makes maps for tests. */
final class Maps {
    static final Report NOTHING_FOUND =
            new Report(false, 0, List.of(), List.of(), new Coverage(0, 0, Set.of()), List.of());

    private Maps() {}

    static Program compile(String ink) {
        return Ink.compile(StoryFiles.of("story.ink", ink)).orThrow();
    }

    static StoryMap checked(Program program) {
        return StoryMap.of(program, Checkers.alone(Duration.ofMinutes(2)).check(program), Optional.empty());
    }

    static StoryMap unchecked(Program program, Detail detail) {
        return StoryMap.of(program, NOTHING_FOUND, Optional.of(detail));
    }

    /** A line for each flag and each arrow. */
    static List<String> inWords(Chart chart) {
        List<String> lines = new ArrayList<>();
        for (Box box : chart.boxes()) {
            box.flags(chart.language()).forEach(flag -> lines.add(box.caption(chart.language()) + "! " + flag));
            for (Arrow arrow : chart.leaving(box)) {
                lines.add(box.caption(chart.language()) + ": " + arrow.sentence(chart.language()) + " "
                        + chart.box(arrow.to()).caption(chart.language()));
            }
        }
        return lines;
    }
}
