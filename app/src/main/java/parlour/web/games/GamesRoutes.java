package parlour.web.games;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import parlour.app.CatalogUploads;
import parlour.app.Catalogs;
import parlour.app.Installation;
import parlour.library.CatalogShelf;
import parlour.text.BadInputException;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** The finder, at {@code /games}. */
public final class GamesRoutes implements Routes {
    private static final int SEEDS = 1_000_000;

    private final Catalogs catalogs;
    private final CatalogRoutes hostPages;
    private final Random random = new Random();

    public GamesRoutes(Installation installation) {
        CatalogShelf shelf = new CatalogShelf(installation.library());
        this.catalogs = new Catalogs(shelf);
        this.hostPages = new CatalogRoutes(shelf, catalogs, new CatalogUploads(shelf, installation.clock()));
    }

    @Override
    public void addTo(Router router) {
        router.get("/games", this::find);
        hostPages.addTo(router);
    }

    private void find(Visit visit) {
        Catalogs.Searchable games = catalogs.searchable(visit.isHost());
        Address address = Address.of(visit);
        Finder finder = new Finder(games.catalog(), address);
        Map<String, Object> model = new HashMap<>(Map.of("games", games, "finder", finder));
        model.put("seed", 1 + random.nextInt(SEEDS));
        try {
            model.put(
                    "results",
                    new Results(
                            games.catalog(),
                            address,
                            finder.query(),
                            visit.number("page", 1),
                            visit.number("pick", 0)));
        } catch (BadInputException e) {
            // The search stays on the page, so that its faulty part can be taken away with a click.
            model.put("problem", String.valueOf(e.getMessage()));
            visit.status(400);
        }
        visit.render("games/find", model);
    }
}
