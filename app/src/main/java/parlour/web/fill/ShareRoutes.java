package parlour.web.fill;

import java.util.List;
import java.util.Map;
import parlour.app.Sharing;
import parlour.fill.FilledStory;
import parlour.fill.SharedStory;
import parlour.fill.page.Filling;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.web.PaperChoice;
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
    private final FillOffers offers;

    ShareRoutes(Sharing sharing, FillOffers offers) {
        this.sharing = sharing;
        this.offers = offers;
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
        FillOffer offer = offers.posted(visit);
        Filling filling = Filling.posted(offer.form(), visit::field);
        List<Integer> unfit = List.of();
        try {
            FilledStory story = filling.story();
            // The library's texts are the host's choice, but a guest who made the template answers for all of it.
            if (offer.isMade() && !visit.isHost() && !Sharing.isFit(offer.template())) {
                throw new BadInputException(Message.of("share.unfit-template"));
            }
            unfit = Sharing.unfitAnswers(story);
            visit.redirect(Browsing.of(visit).link("/fill/shared/" + sharing.share(story, visit.visitor())));
        } catch (BadInputException e) {
            PlayRoutes.show(visit.refusing(e), offer, filling.refused(e.explanation(), unfit));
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
                        "shared", shared,
                        "link", link,
                        "reachable", router.network().isOpen(),
                        "browsing", Browsing.of(visit),
                        "mine", shared.maker().equals(visit.visitor()),
                        "paper", PaperChoice.of(visit)));
    }

    private void delete(Visit visit) {
        SharedStory shared = sharing.get(visit.path("id"));
        if (!visit.isHost() && !shared.maker().equals(visit.visitor())) {
            throw new Refusal(403, Message.of("share.not-yours"));
        }
        sharing.delete(shared);
        visit.redirect("/fill/shared");
    }
}
