package parlour.web.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import parlour.app.Checkers;
import parlour.library.ShelvedStory.Playable;
import parlour.library.StoryShelf;
import parlour.story.chart.Detail;
import parlour.story.check.Report;
import parlour.story.map.StoryMap;
import parlour.story.program.Program;
import parlour.text.Language;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** The map of a library story, as a page and as files. */
public final class MapRoutes implements Routes {
    private static final Duration CHECK_TIME = Duration.ofSeconds(3);
    private static final int MOST_CHARACTERS_KEPT = 4 << 20;

    /** The shelf makes a new program when a story is edited, so a kept map is never stale. */
    private record Subject(Program program, Optional<Detail> detail, Language language) {}

    private record Drawn(Report report, StoryMap map, String svg) {}

    private final StoryShelf stories;
    private final Cache<Subject, Drawn> kept = Caffeine.newBuilder()
            .maximumWeight(MOST_CHARACTERS_KEPT)
            .weigher((Subject subject, Drawn drawn) ->
                    subject.program().size() + drawn.svg().length())
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    public MapRoutes(StoryShelf stories) {
        this.stories = stories;
    }

    @Override
    public void addTo(Router router) {
        router.get("/stories/{name}/map", visit -> {
            Playable story = stories.get(visit.path("name")).orThrow();
            Drawn drawn = draw(router, visit, story);
            visit.render(
                    "map/page",
                    Map.of(
                            "story", story,
                            "report", drawn.report(),
                            "svg", drawn.svg(),
                            "chart", drawn.map().chart(),
                            "shown", visit.has("detail")));
        });
        router.get("/stories/{name}/map.svg", visit -> {
            Playable story = stories.get(visit.path("name")).orThrow();
            String svg = draw(router, visit, story).svg();
            visit.download(story.name() + ".svg", "image/svg+xml", svg.getBytes(UTF_8));
        });
        router.get("/stories/{name}/map.mmd", visit -> {
            Playable story = stories.get(visit.path("name")).orThrow();
            String mermaid = draw(router, visit, story).map().mermaid();
            visit.download(story.name() + ".mmd", "text/plain;charset=utf-8", mermaid.getBytes(UTF_8));
        });
    }

    /** When a class asks at once, one of them draws and the rest wait for that drawing. */
    private Drawn draw(Router router, Visit visit, Playable story) {
        Deadline deadline = new Deadline(CHECK_TIME);
        return kept.get(
                new Subject(story.story().program(), Detail.parse(visit.query("detail")), visit.language()),
                subject -> router.heavy(() -> {
                    Report report = Checkers.shared(deadline.left()).check(subject.program());
                    StoryMap map = StoryMap.of(subject.program(), report, subject.detail(), subject.language())
                            .named(story.name());
                    return new Drawn(report, map, map.svg());
                }));
    }
}
