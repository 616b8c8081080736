package parlour.web.fill;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Predicate;
import parlour.fill.Category;
import parlour.fill.Seeds;
import parlour.fill.Template;
import parlour.fill.make.BlankedPassage;
import parlour.fill.make.Passage;
import parlour.fill.read.TemplateWriter;
import parlour.library.TemplateShelf;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.web.Links;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Turns a pasted text or a typed template into a game to play, print, download or keep. */
final class MakeRoutes implements Routes {
    private static final int SEEDS = 10_000;

    private final TemplateShelf shelf;
    private final PlayRoutes play;
    private final PrintRoutes print;
    private final Predicate<Visit> isInRoom;

    MakeRoutes(TemplateShelf shelf, PlayRoutes play, PrintRoutes print, Predicate<Visit> isInRoom) {
        this.shelf = shelf;
        this.play = play;
        this.print = print;
        this.isInRoom = isInRoom;
    }

    @Override
    public void addTo(Router router) {
        router.get("/fill/make", visit -> showForms(visit, Making.posted(visit)));
        router.post("/fill/make", PostedTemplate.FORM_BYTES, keepingTheirWork(router, visit -> act(visit, router)));
        router.hostPost(
                "/fill/save", PostedTemplate.FORM_BYTES, keepingTheirWork(router, visit -> save(visit, router)));
    }

    private void act(Visit visit, Router router) {
        switch (visit.field("do")) {
            case "edit" -> showForms(visit, Making.posted(visit));
            case "source" -> showSource(visit, router);
            case "play" -> play.start(visit, Game.made(PostedTemplate.read(visit, router)));
            case "surprise" -> play.surprise(visit, Round.fresh(Game.made(PostedTemplate.read(visit, router))));
            case "print" -> print.worksheets(visit, router, List.of(PostedTemplate.read(visit, router)));
            case "download" -> download(visit, PostedTemplate.read(visit, router));
            default -> choose(visit, router);
        }
    }

    private void choose(Visit visit, Router router) {
        if (visit.field("text").isBlank()) {
            throw new BadInputException("Paste or type some text first.");
        }
        Making making = Making.posted(visit);
        Passage passage = PostedTemplate.passage(visit, router);
        int count = visit.number("count", BlankedPassage.usualCount(passage));
        int seed = visit.number("seed", ThreadLocalRandom.current().nextInt(SEEDS));
        BlankedPassage draft = BlankedPassage.choose(passage, count, making.categories(), Seeds.random(seed));
        Making titled = making.title().isBlank() ? making.withTitle(draft.titleOr("")) : making;
        showPassage(visit, titled, passage, draft.picks(), "seed " + seed);
    }

    /** Without scripts no word can be clicked, but the template can still be typed over. */
    private void showSource(Visit visit, Router router) {
        BlankedPassage draft = BlankedPassage.of(PostedTemplate.passage(visit, router), PostedTemplate.picks(visit));
        showForms(visit, Making.posted(visit).withSource(draft.body()));
    }

    private static void download(Visit visit, Template template) {
        visit.download(
                PrintRoutes.fileName(template.title(), ".txt"),
                "text/plain;charset=utf-8",
                TemplateWriter.write(template).getBytes(StandardCharsets.UTF_8));
    }

    private void save(Visit visit, Router router) {
        Template template = PostedTemplate.read(visit, router);
        if (template.title().isEmpty()) {
            throw new BadInputException("Give it a title first, so that you can find it in the library.");
        }
        visit.redirect(Links.of(
                "/fill/all", "saved", shelf.save(template, visit.has("replace")).name()));
    }

    /** Answers a refusal with the page that the visitor was on, as they left it. */
    private Router.Action keepingTheirWork(Router router, Consumer<Visit> action) {
        return visit -> {
            try {
                action.accept(visit);
            } catch (BadInputException e) {
                boolean taken = e instanceof AlreadyExistsException;
                Making making = Making.refused(visit, String.valueOf(e.getMessage()), taken);
                visit.refusing(e);
                if (visit.has("picks")) {
                    showPassage(visit, making, PostedTemplate.passage(visit, router), PostedTemplate.picks(visit), "");
                } else {
                    showForms(visit, making);
                }
            }
        };
    }

    private void showForms(Visit visit, Making making) {
        visit.render("fill/make", Map.of("making", making, "inRoom", isInRoom.test(visit)));
    }

    private void showPassage(Visit visit, Making making, Passage passage, Map<Integer, Category> picks, String origin) {
        visit.render(
                "fill/passage",
                Map.of(
                        "making",
                        making,
                        "passage",
                        passage,
                        "picks",
                        picks,
                        "pickList",
                        PostedTemplate.write(picks),
                        "origin",
                        origin,
                        "inRoom",
                        isInRoom.test(visit)));
    }
}
