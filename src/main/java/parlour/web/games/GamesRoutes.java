package parlour.web.games;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;
import parlour.app.Catalogs;
import parlour.text.BadInputException;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** The finder, at {@code /games}. */
public final class GamesRoutes implements Routes {
    private static final int SEEDS = 1_000_000;

    private final Catalogs catalogs;
    private final IntSupplier random;

    public GamesRoutes(Catalogs catalogs, IntSupplier random) {
        this.catalogs = catalogs;
        this.random = random;
    }

    @Override
    public void addTo(Router router) {
        router.get("/games", this::find);
    }

    private void find(Visit visit) {
        Catalogs.Searchable games = catalogs.searchable(visit.isHost());
        Address address = Address.of(visit);
        Finder finder = new Finder(games.catalog(), address);
        Map<String, Object> model = new HashMap<>(Map.of("games", games, "finder", finder));
        model.put("seed", 1 + Math.floorMod(random.getAsInt(), SEEDS));
        try {
            model.put(
                    "results",
                    new Results(games.catalog(), address, finder.query(), visit.number("page", 1), visit.number("pick", 0)));
        } catch (BadInputException e) {
            // The search stays on the page, so that its faulty part can be taken away with a click.
            model.put("problem", String.valueOf(e.getMessage()));
            visit.status(400);
        }
        visit.render("games/find", model);
    }
}
