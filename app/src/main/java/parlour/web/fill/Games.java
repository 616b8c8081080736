package parlour.web.fill;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.concurrent.ThreadLocalRandom;
import parlour.library.ShelvedTemplate;
import parlour.library.TemplateShelf;
import parlour.web.Router;
import parlour.web.Visit;

/** Finds the game that a request is about. */
final class Games {
    private final TemplateShelf shelf;
    private final Router router;

    /** Working out what each label means costs more than all the rest of a page, so it is done once a template. */
    private final LoadingCache<ShelvedTemplate, Game> prepared =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build(Game::of);

    Games(TemplateShelf shelf, Router router) {
        this.router = router;
        this.shelf = shelf;
    }

    Game named(String name) {
        return prepared.get(shelf.get(name));
    }

    Game anyBut(String name) {
        return prepared.get(shelf.random(ThreadLocalRandom.current(), name));
    }

    /** The game that a form carries. */
    Game posted(Visit visit) {
        return visit.has("source") ? Game.made(PostedTemplate.read(visit, router)) : named(visit.field("template"));
    }
}
