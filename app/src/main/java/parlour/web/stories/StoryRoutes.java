package parlour.web.stories;

import java.util.Map;
import parlour.app.Installation;
import parlour.app.SavedGames;
import parlour.app.SavedGames.Outcome;
import parlour.library.StoryEntry;
import parlour.library.StoryShelf;
import parlour.store.Saves;
import parlour.web.Links;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** {@code /stories}: the shelf, and the page that plays each story. */
public final class StoryRoutes implements Routes {
    private static final String LOOK = "look";
    private static final String BOOK = "book";
    private static final String TERMINAL = "terminal";

    private final StoryShelf shelf;
    private final SavedGames games;

    public StoryRoutes(Installation installation) {
        this.shelf = installation.stories();
        this.games = new SavedGames(new Saves(installation.database()), installation.clock());
    }

    /** The address of a story's page. */
    public static String addressOf(StoryEntry story) {
        return "/stories/" + Links.segment(story.name());
    }

    @Override
    public void addTo(Router router) {
        games.tidy();
        router.get("/stories", this::list);
        router.get("/stories/{name}", this::show);
        router.post("/stories/{name}", this::answer);
        router.get("/stories/{name}/images/<path>", visit -> ServedMedia.sendPicture(story(visit), visit));
        router.get("/stories/{name}/sounds/<path>", visit -> ServedMedia.sendSound(story(visit), visit));
        router.hostPost("/stories/{name}/delete", this::delete);
    }

    private void list(Visit visit) {
        String query = visit.query("q").strip();
        visit.render(
                "stories/list",
                Map.of(
                        "stories", shelf.search(query),
                        "query", query,
                        "tags", shelf.tags(),
                        "found", games.endingsFound(visit.visitor())));
    }

    private void show(Visit visit) {
        StoryEntry story = story(visit);
        if (story.problem().isPresent()) {
            visit.status(422).render("stories/broken", Map.of("story", story));
            return;
        }
        Screen screen = Screen.of(story, games.open(visit.visitor(), story), prefersBook(visit));
        visit.render("stories/play", Map.of("screen", screen));
    }

    private void answer(Visit visit) {
        StoryEntry story = story(visit);
        String typed = visit.field("answer");
        Outcome outcome = games.answer(visit.visitor(), story, visit.field("turn"), typed);
        Screen screen = Screen.after(story, outcome, prefersBook(visit), typed);
        if (visit.wantsJson()) {
            visit.json(Update.of(screen, outcome, visit));
        } else if (outcome.moved()) {
            visit.redirect(addressOf(story) + "#now");
        } else {
            visit.status(outcome.answer().isPresent() ? 200 : 409).render("stories/play", Map.of("screen", screen));
        }
    }

    private void delete(Visit visit) {
        String name = story(visit).name();
        shelf.delete(name);
        games.forget(name);
        visit.redirect("/stories");
    }

    private StoryEntry story(Visit visit) {
        return shelf.get(visit.path("name"));
    }

    private static boolean prefersBook(Visit visit) {
        String asked = visit.query(LOOK);
        if (asked.equals(BOOK) || asked.equals(TERMINAL)) {
            visit.remember(LOOK, asked);
            return asked.equals(BOOK);
        }
        return visit.cookie(LOOK).equals(BOOK);
    }
}
