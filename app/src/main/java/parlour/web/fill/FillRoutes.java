package parlour.web.fill;

import java.util.List;
import java.util.function.Predicate;
import parlour.app.Installation;
import parlour.app.Sharing;
import parlour.library.TemplateShelf;
import parlour.store.ShareStore;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Every route under {@code /fill}. */
public final class FillRoutes implements Routes {
    private final TemplateShelf shelf;
    private final Sharing sharing;
    private final Predicate<Visit> isInRoom;

    public FillRoutes(Installation installation, Predicate<Visit> isInRoom) {
        this.isInRoom = isInRoom;
        shelf = installation.templates();
        sharing = new Sharing(new ShareStore(installation.database()), installation.clock(), Sharing.Limits.USUAL);
    }

    @Override
    public void addTo(Router router) {
        Games games = new Games(shelf, router);
        PlayRoutes play = new PlayRoutes(shelf, games);
        PrintRoutes print = new PrintRoutes(shelf, games, sharing);
        List.of(
                        play,
                        print,
                        new ShelfRoutes(shelf),
                        new ShareRoutes(sharing, games),
                        new MakeRoutes(shelf, play, print, isInRoom))
                .forEach(part -> part.addTo(router));
    }
}
