package parlour.web.fill;

import java.util.List;
import java.util.Map;
import parlour.library.TemplateShelf;
import parlour.web.PaperChoice;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Lists the library's templates, and lets the host delete their own. */
final class ShelfRoutes implements Routes {
    private final TemplateShelf shelf;

    ShelfRoutes(TemplateShelf shelf) {
        this.shelf = shelf;
    }

    @Override
    public void addTo(Router router) {
        router.get("/fill/all", this::list);
        router.hostPost("/fill/delete", visit -> {
            shelf.delete(visit.field("template"));
            visit.redirect("/fill/all");
        });
    }

    private void list(Visit visit) {
        Browsing browsing = Browsing.of(visit);
        visit.render(
                "fill/all",
                Map.of(
                        "found", shelf.search(browsing.tag(), browsing.search()),
                        "tags", shelf.tags(),
                        "browsing", browsing,
                        "saved", shelf.find(visit.query("saved")),
                        "paper", PaperChoice.of(visit),
                        "problems", visit.isHost() ? shelf.problems() : List.<String>of()));
    }
}
