package parlour.web.pocket;

import parlour.library.Library;
import parlour.text.Writable;
import parlour.web.Router;
import parlour.web.Routes;

/** Lets the host download Parlour in one file, with no terminal. */
public final class PocketRoutes implements Routes {
    private final Library library;

    public PocketRoutes(Library library) {
        this.library = library;
    }

    @Override
    public void addTo(Router router) {
        router.hostGet("/pocket", visit -> {
            Writable page = router.heavy(() -> new Pocket(library).html());
            visit.download("parlour.html", "application/octet-stream", page);
        });
    }
}
