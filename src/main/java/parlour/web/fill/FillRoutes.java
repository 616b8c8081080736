package parlour.web.fill;

import java.util.List;
import parlour.app.Installation;
import parlour.app.Sharing;
import parlour.library.TemplateShelf;
import parlour.store.ShareStore;
import parlour.web.Router;
import parlour.web.Routes;

/** Every route under {@code /fill}. */
public final class FillRoutes implements Routes {
    private final List<Routes> parts;

    public FillRoutes(Installation installation) {
        TemplateShelf shelf = installation.templates();
        Sharing sharing =
                new Sharing(new ShareStore(installation.database()), installation.clock(), Sharing.Limits.USUAL);
        Games games = new Games(shelf);
        PlayRoutes play = new PlayRoutes(shelf, games);
        PrintRoutes print = new PrintRoutes(shelf, games, sharing);
        parts = List.of(
                play,
                print,
                new ShelfRoutes(shelf),
                new ShareRoutes(sharing, games),
                new MakeRoutes(shelf, play, print));
    }

    @Override
    public void addTo(Router router) {
        parts.forEach(part -> part.addTo(router));
    }
}
