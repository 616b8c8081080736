package parlour.web.workshop;

import java.util.Map;
import java.util.function.Predicate;
import parlour.app.DraftFiles;
import parlour.app.Publishing;
import parlour.library.Entry;
import parlour.library.Library;
import parlour.library.StoryEntry;
import parlour.library.StoryShelf;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.Resources;
import parlour.web.Links;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** The workshop's page, and the ways that a story comes into it and leaves it. */
public final class WorkshopRoutes implements Routes {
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
        router.get("/workshop", visit -> {
            String from = visit.query("from");
            render(visit, from.isEmpty() ? "" : copyOf(stories.get(from)).json());
        });
        router.post("/workshop/open", 2 * StoryLimits.FORM_BYTES, visit -> visit.json(router.brief(() -> open(visit))));
        router.post(
                "/workshop/download",
                StoryLimits.FORM_BYTES,
                visit -> visit.download(
                        "story.zip", "application/zip", router.brief(() -> DraftFiles.zip(draftIn(visit)))));
        router.hostPost("/workshop/publish", StoryLimits.FORM_BYTES, this::publish);
    }

    static StoryFiles draftIn(Visit visit) {
        return StoryFiles.parse(visit.field("draft"));
    }

    private void render(Visit visit, String opening) {
        StoryFiles starter = StoryFiles.of(Map.of("story.ink", Resources.text("starter/story.ink")));
        var editable = stories.list().stream().filter(WorkshopRoutes::hasInk).toList();
        visit.render(
                "workshop/page",
                Map.of(
                        "starter",
                        starter.json(),
                        "opening",
                        opening,
                        "stories",
                        editable,
                        "inRoom",
                        isInRoom.test(visit)));
    }

    private static StoryFiles copyOf(StoryEntry story) {
        if (!hasInk(story)) {
            throw new BadInputException(story.problem()
                    .orElse("\"" + story.title() + "\" was compiled before it came here, so it has no ink to edit."));
        }
        return StoryLimits.require(story.files().orElseThrow());
    }

    private static boolean hasInk(StoryEntry story) {
        return story.files().isPresent() && !story.file().toString().matches("(?is).*\\.json");
    }

    private static Map<String, Object> open(Visit visit) {
        DraftFiles files = new DraftFiles();
        for (int number = 0; number <= StoryLimits.TEXT_FILES; number++) {
            visit.upload("file" + number).ifPresent(upload -> files.add(upload.name(), upload.open()));
        }
        DraftFiles.Opened opened = files.open(draftIn(visit));
        return Map.of("draft", opened.draft().json(), "joined", opened.joined());
    }

    private void publish(Visit visit) {
        Entry saved = publishing.publish(draftIn(visit), visit.field("name"), visit.has("replace"));
        visit.json(Map.of("name", saved.name(), "link", "/stories/" + Links.segment(saved.name())));
    }
}
