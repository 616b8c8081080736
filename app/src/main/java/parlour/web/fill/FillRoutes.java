package parlour.web.fill;

import java.util.List;
import java.util.function.Function;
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
    private final Function<Visit, List<Destination>> classes;

    public FillRoutes(
            Installation installation, Predicate<Visit> isInRoom, Function<Visit, List<Destination>> classes) {
        this.classes = classes;
        this.isInRoom = isInRoom;
        shelf = installation.templates();
        sharing = new Sharing(new ShareStore(installation.database()), installation.clock(), Sharing.Limits.USUAL);
    }

    @Override
    public void addTo(Router router) {
        FillOffers offers = new FillOffers(shelf, router);
        PrintRoutes print = new PrintRoutes(shelf, offers, sharing, router);
        print.add();
        new MakeRoutes(shelf, print, isInRoom, classes, router).add();
        List.of(new PlayRoutes(shelf, offers), new ShelfRoutes(shelf), new ShareRoutes(sharing, offers))
                .forEach(part -> part.addTo(router));
    }
}
