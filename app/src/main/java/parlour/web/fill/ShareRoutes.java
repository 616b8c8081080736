package parlour.web.fill;

import java.util.Map;
import parlour.app.Sharing;
import parlour.fill.SharedStory;
import parlour.text.BadInputException;
import parlour.web.RateLimit;
import parlour.web.Refusal;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Shares a finished story, shows it to anyone with the link, and lets its maker or the host delete it. */
final class ShareRoutes implements Routes {
    /** For one network address, which may be a whole school. */
    private static final int SHARES_A_MINUTE = 300;

    private final Sharing sharing;
    private final Games games;

    ShareRoutes(Sharing sharing, Games games) {
        this.sharing = sharing;
        this.games = games;
    }

    @Override
    public void addTo(Router router) {
        RateLimit shares = router.limit(SHARES_A_MINUTE);
        router.post("/fill/shared", PostedTemplate.FORM_BYTES, visit -> {
            shares.spend(visit.address());
            share(visit);
        });
        router.get(
                "/fill/shared",
                visit -> visit.render(
                        "fill/shares",
                        Map.of("shares", visit.isHost() ? sharing.latest() : sharing.sharedBy(visit.visitor()))));
        router.get("/fill/shared/{id}", visit -> show(visit, router));
        router.post("/fill/shared/{id}/delete", this::delete);
    }

    private void share(Visit visit) {
        Round round = Round.posted(games.posted(visit), visit);
        try {
            visit.redirect("/fill/shared/" + sharing.share(round.story(), visit.visitor()));
        } catch (BadInputException e) {
            PlayRoutes.askAgain(visit.refusing(e), round, String.valueOf(e.getMessage()));
        }
    }

    private void show(Visit visit, Router router) {
        SharedStory shared = sharing.get(visit.path("id"));
        // Other devices cannot follow a link to "localhost", so prefer an address that they can reach.
        String link = router.network().addresses().stream()
                .findFirst()
                .filter(address -> visit.isHost())
                .map(address -> address + visit.context().path())
                .orElse(visit.context().url());
        visit.context().header("X-Robots-Tag", "noindex");
        visit.render(
                "fill/shared",
                Map.of(
                        "shared",
                        shared,
                        "link",
                        link,
                        "reachable",
                        router.network().isOpen(),
                        "mine",
                        shared.maker().equals(visit.visitor()),
                        "paper",
                        PrintRoutes.paper(visit)));
    }

    private void delete(Visit visit) {
        SharedStory shared = sharing.get(visit.path("id"));
        if (!visit.isHost() && !shared.maker().equals(visit.visitor())) {
            throw new Refusal(403, "Only the person who shared this story, or the host, can delete it.");
        }
        sharing.delete(shared);
        visit.redirect("/fill/shared");
    }
}
