package parlour.web.games;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import parlour.app.CatalogUploads;
import parlour.app.Catalogs;
import parlour.app.Installation;
import parlour.games.Catalog;
import parlour.games.SafeCsv;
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
    private final VoteRoutes votes;
    private final Random random = new Random();

    public GamesRoutes(Installation installation) {
        CatalogShelf shelf = new CatalogShelf(installation.library());
        this.catalogs = new Catalogs(shelf);
        this.votes = new VoteRoutes(catalogs, installation.rooms());
        this.hostPages = new CatalogRoutes(shelf, catalogs, new CatalogUploads(shelf, installation.clock()));
    }

    @Override
    public void addTo(Router router) {
        router.get("/games", this::find);
        router.get("/games/download", visit -> download(visit, router));
        hostPages.addTo(router);
        votes.addTo(router);
    }

    private void find(Visit visit) {
        Catalogs.Searchable games = catalogs.searchable(visit.isHost());
        Finder finder = new Finder(games.catalog(), Address.of(visit));
        Map<String, Object> model = new HashMap<>(Map.of("games", games, "finder", finder));
        model.put("seed", 1 + random.nextInt(SEEDS));
        try {
            model.put("results", results(visit, games.catalog(), finder));
        } catch (BadInputException e) {
            // The search stays on the page, so that its faulty part can be taken away with a click.
            model.put("problem", String.valueOf(e.getMessage()));
            visit.status(400);
        }
        visit.render("games/find", model);
    }

    private void download(Visit visit, Router router) {
        Catalog catalog = catalogs.searchable(visit.isHost()).catalog();
        Results results = results(visit, catalog, new Finder(catalog, Address.of(visit)));
        int[] games = router.heavy(() -> results.answer().first(Integer.MAX_VALUE));
        visit.download("games.csv", "text/csv; charset=utf-8", out -> {
            // Without the mark, Excel takes the file for Windows-1252.
            out.write("\uFEFF".getBytes(StandardCharsets.UTF_8));
            SafeCsv.write(out, catalog, games, results.columns());
        });
    }

    private static Results results(Visit visit, Catalog catalog, Finder finder) {
        return new Results(
                catalog,
                finder.address(),
                finder.query(),
                visit.number("page", 1),
                visit.number("pick", 0),
                visit.number("turn", 0));
    }
}
