package parlour.browser;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.story.Ink;
import parlour.story.check.Problem;
import parlour.story.edit.CardEdits;
import parlour.story.edit.CardProblem;
import parlour.story.edit.CardProblems;
import parlour.story.edit.Completions;
import parlour.story.edit.Deck;
import parlour.story.edit.Fix;
import parlour.story.edit.Fixes;
import parlour.story.edit.PlacedCard;
import parlour.story.edit.Remembered;
import parlour.story.edit.Splice;
import parlour.story.edit.TopEdits;
import parlour.story.files.StoryFiles;
import parlour.story.syntax.SourceSpan;
import parlour.text.Json;
import parlour.text.Position;

/** What the workshop's cards and fixes ask of the engine. Each request has the story's {@code files}. */
final class CardCalls {
    /** Each edit starts from the story that the last one gave, so that need not be read again. */
    private @Nullable Deck latest;

    private CardCalls() {}

    static void addTo(Face face) {
        CardCalls calls = new CardCalls();
        face.on("cards.read", request -> view(calls.deck(WorkshopCalls.storyIn(request))));
        face.on("cards.edit", calls::edit);
        face.on("cards.problems", calls::problems);
        face.on("cards.fix", CardCalls::fix);
        face.on(
                "cards.complete",
                request -> Completions.at(
                        Ink.outline(WorkshopCalls.storyIn(request)),
                        positionIn(request),
                        request.get("typed").text()));
    }

    private Deck deck(StoryFiles files) {
        if (latest == null
                || !latest.files().equals(files)
                || !latest.files().main().equals(files.main())) {
            latest = Deck.of(files);
        }
        return latest;
    }

    /** Gives the story after one edit, its cards, and the ink name of whatever the edit made or renamed. */
    private Object edit(Json request) {
        Deck deck = deck(WorkshopCalls.storyIn(request));
        CardEdits cards = new CardEdits(deck);
        TopEdits top = new TopEdits(deck);
        String id = request.get("id").text();
        String title = request.get("title").text().strip();
        String name = "";
        List<Splice> splices;
        switch (request.get("edit").text()) {
            case "write" ->
                splices = cards.write(
                        id, CardFormat.readSteps(request.get("steps")), CardFormat.readExit(request.get("exit")));
            case "add" -> {
                name = cards.nameFor(title);
                splices = cards.add(title);
            }
            case "rename" -> {
                name = cards.nameFor(id, title);
                splices = cards.rename(id, title);
            }
            case "declare" -> {
                Remembered thing =
                        top.thingFor(title, CardFormat.constant(Remembered.Sort.values(), request.get("sort")));
                name = thing.name();
                splices = top.declare(thing);
            }
            case "delete" ->
                splices =
                        cards.delete(id, Optional.of(request.get("heir").text()).filter(heir -> !heir.isEmpty()));
            case "cover" -> splices = top.cover(id, title);
            case "start" -> splices = top.startAt(id);
            case "rename-thing" -> splices = top.renameThing(id, title);
            case "start-count" ->
                splices = top.startCount(id, request.get("number").intValue());
            case "forget" -> splices = top.forget(id);
            default -> throw new IllegalArgumentException("No such edit: " + request.get("edit"));
        }
        StoryFiles changed = Splice.apply(deck.files(), splices);
        return Json.object("files", WorkshopCalls.filesOf(changed.texts()), "deck", view(deck(changed)), "name", name);
    }

    private Object problems(Json request) {
        Deck deck = deck(WorkshopCalls.storyIn(request));
        List<Fix> fixes = Fixes.of(deck);
        List<CardProblems.Sighting> sightings = request.get("marks").items().stream()
                .map(mark -> new CardProblems.Sighting(
                        CardFormat.constant(Problem.Kind.values(), mark.get("kind")),
                        positionIn(mark),
                        mark.get("message").text(),
                        mark.get("path").text()))
                .toList();
        return Json.object(
                "fixes",
                fixes.stream().map(CardCalls::view).toList(),
                "mended",
                sightings.stream()
                        .map(sighting -> CardProblems.isMended(deck, fixes, sighting))
                        .toList(),
                "problems",
                CardProblems.of(deck, fixes, sightings).stream()
                        .map(CardCalls::view)
                        .toList());
    }

    /** Gives the story's files after the {@code splices} of a fix. */
    private static Object fix(Json request) {
        List<Splice> splices = request.get("splices").items().stream()
                .map(splice -> new Splice(
                        splice.get("file").text(),
                        splice.get("start").intValue(),
                        splice.get("end").intValue(),
                        splice.get("text").text()))
                .toList();
        return WorkshopCalls.filesOf(
                Splice.apply(WorkshopCalls.storyIn(request), splices).texts());
    }

    private static Object view(Deck deck) {
        return Json.object(
                "title", deck.cover("title"),
                "author", deck.cover("author"),
                "start", deck.start().orElse(""),
                "things", deck.things().stream().map(thing -> view(deck, thing)).toList(),
                "cards", deck.cards().stream().map(card -> view(deck, card)).toList());
    }

    private static Object view(Deck deck, Remembered thing) {
        Map<String, @Nullable Object> json =
                Json.object("name", thing.name(), "title", thing.title(), "sort", thing.sort());
        json.putAll(Json.object("start", thing.start(), "token", thing.token(), "used", deck.isUsed(thing.name())));
        return json;
    }

    private static Object view(Deck deck, PlacedCard placed) {
        Map<String, @Nullable Object> json =
                Json.object("id", placed.id(), "title", placed.title(), "ink", deck.ink(placed));
        json.putAll(Json.object(
                "file",
                placed.span().file(),
                "start",
                placed.span().start(),
                "line",
                placed.span().line()));
        json.put("named", placed.nameSpan().isPresent());
        json.put("from", deck.leadingTo(placed).stream().map(PlacedCard::id).toList());
        placed.card()
                .ifPresent(card -> json.put(
                        "body",
                        Json.object(
                                "steps", CardFormat.writeSteps(card.steps()), "exit", CardFormat.write(card.exit()))));
        return json;
    }

    private static Object view(CardProblem problem) {
        Map<String, @Nullable Object> json = Json.object("card", problem.card().id(), "message", problem.message());
        json.putAll(Json.object("blank", problem.isBlank(), "undecided", problem.isUndecided()));
        SourceSpan span = problem.card().span();
        json.putAll(Json.object("title", problem.card().title(), "file", span.file(), "line", span.line()));
        json.putAll(Json.object(
                "warning",
                problem.warning(),
                "path",
                problem.path(),
                "fix",
                problem.fix().map(CardCalls::view)));
        return json;
    }

    private static Object view(Fix fix) {
        Map<String, @Nullable Object> json = Json.object(
                "file", fix.position().file(), "line", fix.position().line());
        List<?> splices = fix.splices().stream()
                .map(splice -> Json.object(
                        "file", splice.file(), "start", splice.start(), "end", splice.end(), "text", splice.text()))
                .toList();
        json.putAll(Json.object("message", fix.message(), "label", fix.label(), "splices", splices));
        return json;
    }

    private static Position positionIn(Json place) {
        return new Position(place.get("file").text(), place.get("line").intValue());
    }
}
