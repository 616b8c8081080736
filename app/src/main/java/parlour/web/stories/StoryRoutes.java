package parlour.web.stories;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import parlour.app.Installation;
import parlour.app.SavedGames;
import parlour.app.SavedGames.Outcome;
import parlour.app.SavedGames.Sitting;
import parlour.library.ShelvedStory;
import parlour.library.ShelvedStory.Playable;
import parlour.library.StoryShelf;
import parlour.store.Saves;
import parlour.story.view.PlayerHtml;
import parlour.story.view.PlayerHtml.Look;
import parlour.story.view.Screen;
import parlour.story.view.ScreenHtml;
import parlour.text.Message;
import parlour.web.Links;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** {@code /stories}: the shelf, and the page that plays each story. */
public final class StoryRoutes implements Routes {
    private static final String LOOK = "look";
    private static final Map<String, Look> LOOKS = Map.of("book", Look.BOOK, "terminal", Look.TERMINAL);
    private static final Message PASSED = Message.of("player.passed");

    private final StoryShelf shelf;
    private final SavedGames games;

    public StoryRoutes(Installation installation) {
        this.shelf = installation.stories();
        this.games = new SavedGames(new Saves(installation.database()), installation.clock());
    }

    /** The address of a story's page. */
    public static String addressOf(ShelvedStory story) {
        return "/stories/" + Links.segment(story.name());
    }

    @Override
    public void addTo(Router router) {
        games.tidy();
        router.get("/stories", this::list);
        router.get("/stories/{name}", this::show);
        router.post("/stories/{name}", this::answer);
        router.get(
                "/stories/{name}/images/<path>",
                visit -> ServedMedia.sendPicture(shelf.files(visit.path("name")), visit));
        router.get(
                "/stories/{name}/sounds/<path>",
                visit -> ServedMedia.sendSound(shelf.files(visit.path("name")), visit));
        router.hostPost("/stories/{name}/delete", this::delete);
    }

    private void list(Visit visit) {
        String query = visit.query("q").strip();
        List<ShelvedStory> stories = ShelfSearch.find(shelf.list(), query);
        visit.render(
                "stories/list",
                Map.of(
                        "stories",
                        stories,
                        "query",
                        query,
                        "tags",
                        shelf.tags(),
                        "found",
                        games.endingsFound(visit.visitor(), stories)));
    }

    private void show(Visit visit) {
        ShelvedStory shelved = story(visit);
        if (shelved instanceof ShelvedStory.Broken broken) {
            visit.status(422).render("stories/broken", Map.of("story", broken));
            return;
        }
        Playable story = shelved.orThrow();
        Sitting sitting = games.open(visit.visitor(), story);
        render(visit, story, sitting.turn(), Screen.of(sitting.game(), sitting.endings(), sitting.notice()));
    }

    private void answer(Visit visit) {
        Playable story = story(visit).orThrow();
        String typed = visit.field("answer");
        boolean resumes = visit.has("resume");
        Outcome outcome = games.answer(visit.visitor(), story, resumes ? "" : visit.field("turn"), typed);
        Sitting sitting = outcome.sitting();
        boolean passed = outcome.answer().isEmpty() && !resumes;
        Optional<Message> notice = sitting.notice().or(() -> Optional.of(PASSED).filter(message -> passed));
        Screen screen = outcome.answer()
                .map(answer -> Screen.after(sitting.game(), sitting.endings(), answer, typed, outcome.moved()))
                .orElseGet(() -> Screen.of(sitting.game(), sitting.endings(), notice));
        if (visit.wantsJson()) {
            var update = new ScreenHtml(screen, ServedMedia.of(story), visit.language()).update();
            update.put("turn", sitting.turn());
            update.put("passed", passed);
            visit.json(update);
        } else if (outcome.moved() || resumes) {
            visit.redirect(addressOf(story) + "#now");
        } else {
            render(visit.status(passed ? 409 : 200), story, sitting.turn(), screen);
        }
    }

    private void delete(Visit visit) {
        ShelvedStory story = story(visit);
        shelf.delete(story.name());
        games.forget(story);
        visit.redirect("/stories");
    }

    private ShelvedStory story(Visit visit) {
        return shelf.get(visit.path("name"));
    }

    private static void render(Visit visit, Playable story, String turn, Screen screen) {
        Look look = look(visit).orElse(Look.of(story.cover()));
        var fields = new TreeMap<>(Map.of("csrf", visit.page().csrf(), "turn", turn));
        String player = PlayerHtml.of(
                new ScreenHtml(screen, ServedMedia.of(story), visit.language()),
                look,
                new PlayerHtml.Posting(addressOf(story), fields));
        visit.render("stories/play", Map.of("story", story, "look", look, "player", player));
    }

    /** The look that the reader has picked, now or before. */
    private static Optional<Look> look(Visit visit) {
        String asked = visit.query(LOOK);
        if (LOOKS.containsKey(asked)) {
            visit.remember(LOOK, asked);
            return Optional.of(LOOKS.get(asked));
        }
        return Optional.ofNullable(LOOKS.get(visit.cookie(LOOK)));
    }
}
