package parlour.web.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import parlour.app.Publishing;
import parlour.library.Library;
import parlour.library.ShelvedStory;
import parlour.library.StoryShelf;
import parlour.story.chart.Chart;
import parlour.story.chart.ChartFormat;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.story.map.StoryMap;
import parlour.web.Links;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/**
 * The workshop's page, and the little that it asks of a server: copies from the library, a place in it, and the layout
 * of maps. Drafts are compiled, played and checked in the browser.
 */
public final class WorkshopRoutes implements Routes {
    private static final int CHART_BYTES = 2 << 20;
    private static final int SMALL_CHART = 200;

    private final StoryShelf stories;
    private final Publishing publishing;
    private final Predicate<Visit> isInRoom;

    public WorkshopRoutes(StoryShelf stories, Library library, Predicate<Visit> isInRoom) {
        this.isInRoom = isInRoom;
        this.stories = stories;
        this.publishing = new Publishing(library);
    }

    @Override
    public void addTo(Router router) {
        router.get("/workshop", this::render);
        router.get("/workshop/copy/{name}", visit -> {
            StoryFiles story = copyOf(visit.path("name"));
            visit.send("application/json", router.heavy(story::json).getBytes(UTF_8));
        });
        router.post("/workshop/map", CHART_BYTES, visit -> draw(router, visit));
        router.hostPost("/workshop/publish", StoryLimits.FORM_BYTES, visit -> publish(router, visit));
    }

    private void render(Visit visit) {
        if (!visit.query("from").isEmpty()) {
            copyOf(visit.query("from"));
        }
        var editable = stories.list().stream().filter(ShelvedStory::hasInk).toList();
        visit.render("workshop/page", Map.of("stories", editable, "inRoom", isInRoom.test(visit)));
    }

    private StoryFiles copyOf(String name) {
        return StoryLimits.require(stories.ink(name));
    }

    /** A huge map waits with other slow work, so that it does not hold up a class's small ones. */
    private static void draw(Router router, Visit visit) {
        Chart chart = ChartFormat.read(visit.field("chart"), visit.language());
        Supplier<String> drawing =
                () -> StoryMap.of(visit.field("title"), chart).svg();
        boolean isSmall = chart.boxes().size() + chart.arrows().size() <= SMALL_CHART;
        String svg = isSmall ? router.brief(drawing) : router.heavy(drawing);
        visit.send("text/plain;charset=utf-8", svg.getBytes(UTF_8));
    }

    private void publish(Router router, Visit visit) {
        StoryFiles draft = StoryFiles.parse(visit.field("draft"));
        Publishing.Published saved =
                router.heavy(() -> publishing.publish(draft, visit.field("name"), visit.has("replace")));
        visit.json(Map.of(
                "name", saved.name(),
                "link", "/stories/" + Links.segment(saved.name()),
                "warning",
                        saved.warning().map(words -> words.in(visit.language())).orElse("")));
    }
}
