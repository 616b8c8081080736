package parlour.browser;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.chart.Box;
import parlour.story.chart.Chart;
import parlour.story.chart.ChartFormat;
import parlour.story.chart.ChartWords;
import parlour.story.chart.Detail;
import parlour.story.check.Budget;
import parlour.story.check.Checker;
import parlour.story.check.Finish;
import parlour.story.check.Problem;
import parlour.story.check.Report;
import parlour.story.edit.Deck;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.story.outline.Outline;
import parlour.story.outline.SceneOutline;
import parlour.story.play.Ending;
import parlour.story.play.PlayPath;
import parlour.story.program.Program;
import parlour.text.Json;
import parlour.text.Position;

/** Compiles, checks and charts a draft as its writer types. {@code assets/workshop/review.js} has the reply's shape. */
final class ReviewCalls {
    private static final Duration TIME = Duration.ofMillis(1500);
    private static final Duration LONGER = Duration.ofSeconds(15);
    private static final int MOST_MARKS = 100;
    private static final int MOST_ENDINGS = 200;

    private final Face face;

    private ReviewCalls(Face face) {
        this.face = face;
    }

    static void addTo(Face face) {
        face.on("workshop.review", new ReviewCalls(face)::review);
    }

    private Object review(Json request) {
        boolean longer = request.get("longer").isTrue();
        StoryFiles files = StoryLimits.require(WorkshopCalls.storyIn(request));
        Compilation compilation = Ink.compile(files);
        Report report = new Checker(Budget.alone(longer ? LONGER : TIME, Face.HEAP), face.clock()).check(compilation);
        Outline outline = compilation.outline();
        Optional<Detail> detail = Detail.parse(request.get("detail").text());
        return Json.object(
                "verdict", report.headline(),
                "mood", report.isClean() ? "good" : report.passed() ? "unsure" : "bad",
                "marks",
                        report.problems().stream()
                                .limit(MOST_MARKS)
                                .map(problem -> mark(problem, outline))
                                .toList(),
                "remarks",
                        report.remarks().stream()
                                .map(remark -> remark.in(face.language()))
                                .toList(),
                "moreTimeCanHelp", report.moreTimeCanHelp() && !longer,
                "found", compilation.program().map(program -> found(files, program, report, detail)));
    }

    private Object found(StoryFiles files, Program program, Report report, Optional<Detail> detail) {
        Outline outline = program.outline();
        Chart chart =
                Chart.of(program, report, detail, face.language()).bounded().titled(outline);
        Map<String, @Nullable Object> found = shape(chart, report, outline, List.of());
        found.put(
                "things",
                outline.variables().stream()
                        .map(variable -> Json.object("name", variable.name(), "title", variable.title()))
                        .toList());
        boolean hasPlainEnd = chart.boxes().stream().anyMatch(box -> box.role() == Box.Role.END);
        List<String> undecided = hasPlainEnd ? Deck.of(files).undecided() : List.of();
        if (!undecided.isEmpty()) {
            found.put("onCards", shape(chart.stoppingShortIn(undecided), report, outline, undecided));
        }
        return found;
    }

    /** The map and the endings. The plain end of an undecided card is not listed. */
    private static Map<String, @Nullable Object> shape(
            Chart chart, Report report, Outline outline, List<String> undecided) {
        List<?> endings = report.endings().stream()
                .filter(finish -> !finish.ending().equals(Ending.UNNAMED) || !undecided.contains(finish.scene()))
                .limit(MOST_ENDINGS)
                .map(finish -> ending(finish, outline))
                .toList();
        return Json.object(
                "endings",
                endings,
                "chart",
                ChartFormat.write(chart),
                "words",
                ChartWords.html(chart, true),
                "undecided",
                undecided);
    }

    private static Object mark(Problem problem, Outline outline) {
        Map<String, @Nullable Object> mark = place(problem.position(), problem.path(), outline);
        mark.putAll(Json.object(
                "kind", problem.kind().id(),
                "title", problem.kind().label(),
                "message", problem.wording(),
                "warning", problem.kind().isWarning()));
        return mark;
    }

    private static Object ending(Finish finish, Outline outline) {
        Map<String, @Nullable Object> ending = place(finish.position(), Optional.of(finish.path()), outline);
        ending.putAll(Json.object(
                "kind", finish.ending().kind().name(),
                "announcement", finish.ending().closingLine(),
                "choices", finish.trail().choices()));
        return ending;
    }

    private static Map<String, @Nullable Object> place(Position position, Optional<PlayPath> path, Outline outline) {
        String scene = outline.scenes().stream()
                .filter(each -> each.span().file().equals(position.file())
                        && each.span().line() <= position.line())
                .reduce((earlier, later) -> later)
                .map(SceneOutline::title)
                .orElse("");
        return Json.object(
                "file", position.file(),
                "line", position.line(),
                "scene", scene,
                "path", path.map(PlayPath::toString).orElse(""));
    }
}
