package parlour.web.pocket;

import parlour.library.Library;
import parlour.text.Message;
import parlour.web.DownloadNotes;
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
            Pocket pocket = router.heavy(() -> new Pocket(library));
            DownloadNotes.before(
                    visit,
                    pocket.notes().stream().map(Message::verbatim).toList(),
                    "/",
                    () -> visit.download("parlour.html", "application/octet-stream", router.heavy(pocket::html)));
        });
    }
}
