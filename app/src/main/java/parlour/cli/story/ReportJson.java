package parlour.cli.story;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.story.check.Finish;
import parlour.story.check.Problem;
import parlour.story.check.Remark;
import parlour.story.check.Report;
import parlour.story.check.Trail;
import parlour.story.play.PlayPath;
import parlour.text.Json;
import parlour.text.Position;

/** Writes a check's report for programs. */
final class ReportJson {
    private final Report report;
    private final PathRation ration;

    ReportJson(Report report) {
        this.report = report;
        this.ration = new PathRation(report);
    }

    Object json() {
        return Json.object(
                "complete", report.complete(),
                "states", report.states(),
                "lines", report.coverage().lines(),
                "linesReached", report.coverage().reached(),
                "endings", report.endings().stream().map(this::json).toList(),
                "problems", problems(problem -> !isAside(problem)),
                "warnings", problems(ReportJson::isAside),
                "remarks",
                        Stream.concat(report.remarks().stream().map(Remark::toString), ration.remark().stream())
                                .toList());
    }

    /** Programs take every kind among the problems, but for unreachable text, to be a failure. */
    private static boolean isAside(Problem problem) {
        return problem.kind().isWarning() && problem.kind() != Problem.Kind.UNREACHABLE;
    }

    private List<Object> problems(Predicate<Problem> belongs) {
        return report.problems().stream().filter(belongs).map(this::json).toList();
    }

    private Object json(Finish finish) {
        Map<String, @Nullable Object> json = Json.object(
                "name", finish.ending().name(), "kind", finish.ending().kind());
        json.putAll(place(finish.position(), Optional.of(finish.trail())));
        return json;
    }

    private Object json(Problem problem) {
        Map<String, @Nullable Object> json = Json.object("kind", problem.kind().id(), "message", problem.message());
        json.putAll(place(problem.position(), problem.trail()));
        json.put("lastLine", problem.lastLine());
        return json;
    }

    private Map<String, @Nullable Object> place(Position position, Optional<Trail> trail) {
        Optional<PlayPath> path = trail.filter(ration::allows).map(Trail::toPath);
        return Json.object(
                "file", position.file(),
                "line", position.line(),
                "choices", path.map(PlayPath::choices).orElse(List.of()),
                "draws", path.map(PlayPath::draws).orElse(List.of()),
                "path", path.map(PlayPath::toString));
    }
}
