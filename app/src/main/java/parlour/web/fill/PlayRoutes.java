package parlour.web.fill;

import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.UnaryOperator;
import parlour.fill.cloze.Cloze;
import parlour.fill.cloze.ClozeLevel;
import parlour.fill.page.ClozeHtml;
import parlour.fill.page.FillForm;
import parlour.fill.page.Filling;
import parlour.library.TemplateShelf;
import parlour.web.PaperChoice;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Asks for a template's words and shows the story, or sets a cloze and marks it. */
public final class PlayRoutes implements Routes {
    private static final String LAST_PLAYED = "fill";

    private final TemplateShelf shelf;
    private final FillOffers offers;

    PlayRoutes(TemplateShelf shelf, FillOffers offers) {
        this.shelf = shelf;
        this.offers = offers;
    }

    @Override
    public void addTo(Router router) {
        router.get("/fill", visit -> {
            String last = visit.has("after") ? visit.query("after") : visit.cookie(LAST_PLAYED);
            start(visit, offers.anyBut(last, visit.language(), Browsing.of(visit)));
        });
        router.get("/fill/play/{name}", visit -> start(visit, offers.named(visit.path("name"))));
        router.post("/fill", PostedTemplate.FORM_BYTES, visit -> answer(visit, offers.posted(visit)));
        router.post(
                "/fill/play/{name}",
                PostedTemplate.FORM_BYTES,
                visit -> answer(visit, offers.named(visit.path("name"))));
        router.post("/fill/word", this::rollDie);
    }

    /** Shows a fill-in's empty form. */
    public static void start(Visit visit, FillOffer offer) {
        if (!offer.isMade()) {
            visit.remember(LAST_PLAYED, offer.name());
        }
        if (offer.template().isCloze()) {
            mark(visit, offer, field -> "");
        } else {
            show(visit, offer, Filling.fresh(offer.form()));
        }
    }

    /** Shows the story if the words are all there, and otherwise the form with what it has so far. */
    public static void show(Visit visit, FillOffer offer, Filling filling) {
        if (filling.problem().isPresent() && filling.hasOverlongWord()) {
            visit.status(413);
        }
        visit.render(
                filling.told() ? "fill/story" : "fill/form",
                Map.of(
                        "offer",
                        offer,
                        "filling",
                        filling,
                        "browsing",
                        Browsing.of(visit),
                        "paper",
                        PaperChoice.of(visit)));
    }

    private void answer(Visit visit, FillOffer offer) {
        if (offer.template().isCloze()) {
            mark(visit, offer, visit::field);
        } else {
            show(
                    visit,
                    offer,
                    Filling.pressed(offer.form(), visit::field, shelf.dictionary(), ThreadLocalRandom.current()));
        }
    }

    private static void mark(Visit visit, FillOffer offer, UnaryOperator<String> fields) {
        ClozeLevel level = ClozeLevel.one(visit.query("level"));
        String exercise = ClozeHtml.practice(level.of(Cloze.of(offer.template())), fields, visit.language());
        visit.render(
                "fill/practice",
                Map.of(
                        "offer",
                        offer,
                        "level",
                        level,
                        "exercise",
                        exercise,
                        "marked",
                        !fields.apply("do").isEmpty(),
                        "browsing",
                        Browsing.of(visit),
                        "paper",
                        PaperChoice.of(visit)));
    }

    private void rollDie(Visit visit) {
        visit.json(Map.of(
                "word",
                FillForm.roll(
                        visit.field("label"),
                        visit.field("language"),
                        visit.field("not"),
                        shelf.dictionary(),
                        ThreadLocalRandom.current())));
    }
}
