package parlour.web.workshop;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import parlour.app.Reviews;
import parlour.story.Compilation;
import parlour.story.chart.ChartWords;
import parlour.story.chart.Detail;
import parlour.story.check.Report;
import parlour.story.files.StoryLimits;
import parlour.story.map.StoryMap;
import parlour.story.play.JournalFormat;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/**
 * What the workshop asks as its writer types. Each request brings the whole draft, so the server keeps nothing that it
 * needs. Compiling and playing queue apart from checking and drawing, so mistakes show at once however busy those are.
 */
public final class ReviewRoutes implements Routes {
    private static final Duration PLAY_TIME = Duration.ofSeconds(1);
    private static final Duration CHECK_TIME = Duration.ofMillis(1500);
    private static final Duration LONGER_CHECK_TIME = Duration.ofSeconds(6);

    /** The compiler's marks and, if the story compiles, the play pane and the journal that leads to it. */
    record Played(boolean compiles, List<Mark> marks, String pane, String journal) {}

    /** The checker's verdict and marks, with the markup for the endings and the map. */
    record Checked(
            String verdict,
            boolean passed,
            boolean complete,
            List<String> remarks,
            List<Mark> marks,
            String endings,
            String map) {}

    private final Reviews reviews = new Reviews();
    private final RandomGenerator seeds;

    public ReviewRoutes(RandomGenerator seeds) {
        this.seeds = seeds;
    }

    @Override
    public void addTo(Router router) {
        router.post("/workshop/play", StoryLimits.FORM_BYTES, visit -> {
            Allowance allowance = new Allowance(PLAY_TIME);
            visit.json(router.brief(() -> play(visit, allowance)));
        });
        router.post("/workshop/check", StoryLimits.FORM_BYTES, visit -> {
            Allowance allowance = new Allowance(visit.has("longer") ? LONGER_CHECK_TIME : CHECK_TIME);
            visit.json(router.heavy(() -> check(visit, allowance)));
        });
    }

    private Played play(Visit visit, Allowance allowance) {
        Compilation compilation = reviews.compile(WorkshopRoutes.draftIn(visit));
        List<Mark> marks = Mark.of(compilation);
        if (compilation.program().isEmpty()) {
            return new Played(false, marks, "", "");
        }
        Story story = Story.of(compilation.orThrow());
        Rehearsal rehearsal = Rehearsal.of(story, visit, seeds.nextLong(), new Allowance(allowance.left()));
        String pane = visit.fragment("workshop/pane", Map.of("rehearsal", rehearsal));
        String journal = JournalFormat.write(rehearsal.game().journal());
        return new Played(true, marks, pane, journal);
    }

    private Checked check(Visit visit, Allowance allowance) {
        Program program = reviews.compile(WorkshopRoutes.draftIn(visit)).orThrow();
        Report report = reviews.check(program, allowance.left());
        StoryMap map = StoryMap.of(program, report, Detail.parse(visit.field("detail")));
        return new Checked(
                report.verdict(),
                report.passed(),
                report.complete(),
                report.remarks().stream().map(Object::toString).toList(),
                Mark.of(report.problems()),
                visit.fragment("workshop/endings", Map.of("endings", report.endings())),
                map.svg() + ChartWords.html(map.chart(), true));
    }
}
