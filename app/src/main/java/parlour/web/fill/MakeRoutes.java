package parlour.web.fill;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import parlour.fill.Category;
import parlour.fill.Seeds;
import parlour.fill.Template;
import parlour.fill.make.BlankedPassage;
import parlour.fill.make.ClozeGaps;
import parlour.fill.make.Passage;
import parlour.fill.page.Filling;
import parlour.fill.read.TemplateWriter;
import parlour.library.Library;
import parlour.library.TemplateShelf;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.web.Links;
import parlour.web.Router;
import parlour.web.Visit;

/** Turns a pasted text or a typed template into a game or a cloze to play, print, download or keep. */
final class MakeRoutes {
    private static final int SEEDS = 10_000;

    private final TemplateShelf shelf;
    private final PrintRoutes print;
    private final Predicate<Visit> isInRoom;
    private final Function<Visit, List<Destination>> classes;
    private final Router router;

    MakeRoutes(
            TemplateShelf shelf,
            PrintRoutes print,
            Predicate<Visit> isInRoom,
            Function<Visit, List<Destination>> classes,
            Router router) {
        this.classes = classes;
        this.shelf = shelf;
        this.print = print;
        this.isInRoom = isInRoom;
        this.router = router;
    }

    void add() {
        router.get("/fill/make", visit -> showForms(visit, Making.posted(visit)));
        router.post("/fill/make", PostedTemplate.FORM_BYTES, keepingTheirWork(this::act));
        router.hostPost("/fill/save", PostedTemplate.FORM_BYTES, keepingTheirWork(this::save));
    }

    private void act(Visit visit) {
        Making making = Making.posted(visit);
        switch (visit.field("do")) {
            case "edit" -> showForms(visit, making);
            case "source" ->
                showForms(visit, making.with("source", TemplateWriter.write(PostedTemplate.asSet(visit, router))));
            case "play" -> PlayRoutes.start(visit, FillOffer.made(PostedTemplate.read(visit, router)));
            case "surprise" -> surprise(visit, FillOffer.made(PostedTemplate.read(visit, router)));
            case "print" -> print.worksheets(visit, List.of(PostedTemplate.asSet(visit, router)));
            case "export" -> print.export(visit, List.of(PostedTemplate.asSet(visit, router)));
            case "download" -> download(visit, PostedTemplate.read(visit, router));
            case "as-game" -> showPicks(visit, making.with("mode", "game"));
            case "as-cloze" -> showPicks(visit, making.with("mode", "cloze"));
            case "cloze" -> choose(visit, making.with("mode", "cloze").with("bank", "on"));
            case "resume" -> resume(visit, making);
            default -> choose(visit, making);
        }
    }

    private void surprise(Visit visit, FillOffer offer) {
        if (offer.template().isCloze()) {
            PlayRoutes.start(visit, offer);
        } else {
            PlayRoutes.show(
                    visit,
                    offer,
                    Filling.fresh(offer.form()).surprised(shelf.dictionary(), ThreadLocalRandom.current()));
        }
    }

    private void choose(Visit visit, Making making) {
        Passage passage = passage(making);
        String rule = making.isCloze() ? making.get("rule") : "";
        if (rule.equals("list")) {
            BlankedPassage gaps = ClozeGaps.listed(passage, making.get("words"));
            showPassage(visit, making, gaps, ClozeGaps.notFound(gaps, making.get("words")));
        } else if (rule.equals("click")) {
            showPassage(visit, making, BlankedPassage.of(passage, Map.of()), Optional.empty());
        } else if (rule.equals("every") || (making.isCloze() && passage.notice().isPresent())) {
            int interval = visit.number("every", ClozeGaps.USUAL_INTERVAL);
            Optional<Message> why = rule.equals("every")
                    ? Optional.empty()
                    : Optional.of(Message.of("maker.gaps-at-intervals", interval));
            showPassage(visit, making.with("rule", "every"), ClozeGaps.everyNth(passage, interval), why);
        } else {
            int count = visit.number("count", BlankedPassage.usualCount(passage));
            int seed = visit.number("seed", ThreadLocalRandom.current().nextInt(SEEDS));
            List<Category> ticked = making.categories();
            List<Category> kinds =
                    making.isCloze() ? ClozeGaps.kindsOr(ticked) : ticked.isEmpty() ? Passage.CATEGORIES : ticked;
            showPassage(
                    visit,
                    making.with("drawn", String.valueOf(seed)),
                    BlankedPassage.choose(passage, count, kinds, Seeds.random(seed)),
                    passage.notice());
        }
    }

    /** Back from editing the text, each blank stays with its word. */
    private void resume(Visit visit, Making making) {
        BlankedPassage earlier = PostedTemplate.draft(
                PostedTemplate.passage(visit.field("earlier-text"), router), visit.field("earlier-picks"));
        BlankedPassage moved = earlier.movedTo(passage(making));
        int lost = earlier.picks().size() - moved.picks().size();
        // A title that only repeated the heading follows that too.
        Making titled = making.get("title").equals(earlier.titleOr("")) ? making.with("title", "") : making;
        showPassage(
                visit, titled, moved, lost == 0 ? Optional.empty() : Optional.of(Message.of("maker.picks-lost", lost)));
    }

    private Passage passage(Making making) {
        if (making.get("text").isBlank()) {
            throw new BadInputException(Message.of("maker.no-text"));
        }
        return PostedTemplate.passage(making.get("text"), router);
    }

    private static void download(Visit visit, Template template) {
        visit.download(
                PrintRoutes.fileName(template.title(), ".txt"),
                "text/plain;charset=utf-8",
                TemplateWriter.write(template).getBytes(StandardCharsets.UTF_8));
    }

    /** A yes to replacing names the title that was asked about, so it is no yes for another typed since. */
    private void save(Visit visit) {
        Template template = PostedTemplate.read(visit, router);
        if (template.title().isEmpty()) {
            throw new BadInputException("Give it a title first, so that you can find it in the library.");
        }
        String name = Library.nameFor(template.title());
        try {
            visit.redirect(Links.of(
                    "/fill/all",
                    "saved",
                    shelf.save(template, visit.field("replace").equals(name)).name()));
        } catch (AlreadyExistsException taken) {
            showAgain(visit, taken, name);
        }
    }

    private Router.Action keepingTheirWork(Consumer<Visit> action) {
        return visit -> {
            try {
                action.accept(visit);
            } catch (BadInputException refusal) {
                showAgain(visit, refusal, "");
            }
        };
    }

    /** Answers a refusal with the page that the visitor was on, as they left it. */
    private void showAgain(Visit visit, BadInputException refusal, String takenName) {
        Making making = Making.posted(visit).refused(refusal, takenName);
        visit.refusing(refusal);
        if (visit.has("picks")) {
            showPicks(visit, making);
        } else {
            showForms(visit, making);
        }
    }

    private void showForms(Visit visit, Making making) {
        boolean edited = visit.has("earlier-picks");
        visit.render(
                "fill/make",
                Map.of(
                        "making", making,
                        "earlierText", visit.field(edited ? "earlier-text" : "text"),
                        "earlierPicks", visit.field(edited ? "earlier-picks" : "picks"),
                        "inRoom", isInRoom.test(visit),
                        "classes", classes.apply(visit)));
    }

    private void showPicks(Visit visit, Making making) {
        showPassage(visit, making, PostedTemplate.draft(passage(making), making.get("picks")), Optional.empty());
    }

    private void showPassage(Visit visit, Making making, BlankedPassage draft, Optional<Message> notice) {
        boolean untitled = making.get("title").isBlank() && !visit.has("picks");
        visit.render(
                "fill/passage",
                Map.of(
                        "making",
                        untitled ? making.with("title", draft.titleOr("")) : making,
                        "draft",
                        draft,
                        "pickList",
                        PostedTemplate.write(draft.picks()),
                        "notice",
                        notice,
                        "inRoom",
                        isInRoom.test(visit),
                        "classes",
                        classes.apply(visit)));
    }
}
