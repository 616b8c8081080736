package parlour.web.fill;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import parlour.fill.Blank;
import parlour.fill.Form;
import parlour.fill.Question;
import parlour.fill.TypedWord;
import parlour.library.TemplateShelf;
import parlour.text.NotFoundException;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Asks for a template's words and shows the story. */
final class PlayRoutes implements Routes {
    private static final String LAST_PLAYED = "fill";

    private final TemplateShelf shelf;
    private final Games games;

    PlayRoutes(TemplateShelf shelf, Games games) {
        this.shelf = shelf;
        this.games = games;
    }

    @Override
    public void addTo(Router router) {
        router.get("/fill", visit -> {
            String last = visit.has("after") ? visit.query("after") : visit.cookie(LAST_PLAYED);
            start(visit, games.anyBut(last));
        });
        router.get("/fill/play/{name}", visit -> start(visit, games.named(visit.path("name"))));
        router.post("/fill", PostedTemplate.FORM_BYTES, visit -> answer(visit, games.posted(visit)));
        router.post(
                "/fill/play/{name}",
                PostedTemplate.FORM_BYTES,
                visit -> answer(visit, games.named(visit.path("name"))));
        router.post("/fill/word", this::rollDie);
    }

    /** Shows a game's empty form. */
    void start(Visit visit, Game game) {
        if (!game.isMade()) {
            visit.remember(LAST_PLAYED, game.name());
        }
        visit.render("fill/form", Map.of("round", Round.fresh(game)));
    }

    /** Fills the empty boxes from the dictionary, and asks for any that it has no list for. */
    void surprise(Visit visit, Round round) {
        finish(
                visit,
                round.surprised(shelf.dictionary(), ThreadLocalRandom.current()),
                "Parlour has no words for the marked boxes, so it needs your help.");
    }

    /** Shows a form again with its words, to say why it could not be used. */
    static void askAgain(Visit visit, Round round, String problem) {
        visit.render("fill/form", Map.of("round", round, "problem", problem, "focus", round.firstLacking()));
    }

    private void answer(Visit visit, Game game) {
        Round round = Round.posted(game, visit);
        if (visit.has("roll")) {
            int box = visit.number("roll");
            Round rolled = round.rolled(box, shelf.dictionary(), ThreadLocalRandom.current());
            visit.render("fill/form", Map.of("round", rolled, "focus", box));
            return;
        }
        switch (visit.field("do")) {
            case "surprise" -> surprise(visit, round);
            case "surprise-again" -> surprise(visit, Round.fresh(game));
            case "again" -> start(visit, game);
            case "change" -> visit.render("fill/form", Map.of("round", round));
            default -> finish(visit, round, "Nearly there! The marked boxes still need a word.");
        }
    }

    private static void finish(Visit visit, Round round, String whenMissing) {
        if (round.hasOverlongWord()) {
            askAgain(
                    visit.status(413),
                    round,
                    "An answer is longer than the limit of " + TypedWord.MAX_LENGTH
                            + " characters. Please shorten it.");
        } else if (round.firstLacking() >= 0) {
            askAgain(visit, round, whenMissing);
        } else {
            visit.render(
                    "fill/story", Map.of("round", round, "story", round.story(), "paper", PrintRoutes.paper(visit)));
        }
    }

    private void rollDie(Visit visit) {
        String label = visit.field("label");
        String word = new Question(0, new Blank(label, "", Form.AS_GIVEN))
                .suggest(shelf.dictionary(), ThreadLocalRandom.current(), List.of(visit.field("not")))
                .orElseThrow(() -> new NotFoundException("The die knows no words like that. Make one up!"));
        visit.json(Map.of("word", word));
    }
}
