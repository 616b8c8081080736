package parlour.story.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.story.check.Problem;
import parlour.story.files.StoryFiles;
import parlour.story.play.Ending;
import parlour.text.Message;
import parlour.text.Position;

/** Puts what a check found on the cards where it is, and says it in the cards' terms rather than in ink's. */
public final class CardProblems {
    /** What is needed of a {@link Problem}, which may have been found by another copy of the engine. */
    public record Sighting(Problem.Kind kind, Position position, String message, String path) {}

    private final Deck deck;
    private final CardEdits edits;

    private CardProblems(Deck deck) {
        this.deck = deck;
        this.edits = new CardEdits(deck);
    }

    /** The problems of each card, each said once. One that is on no card is given to the first. */
    public static List<CardProblem> of(Deck deck, List<Fix> fixes, List<Sighting> sightings) {
        CardProblems finder = new CardProblems(deck);
        List<CardProblem> problems = new ArrayList<>();
        for (Fix fix : fixes) {
            finder.cardAt(fix.position())
                    .ifPresent(card -> problems.add(new CardProblem(card, fix.message(), false, "", Optional.of(fix))));
        }
        for (Sighting sighting : sightings) {
            boolean fixable = isMended(deck, fixes, sighting);
            finder.cardAt(sighting.position())
                    .filter(card -> !fixable)
                    .map(card -> finder.worded(card, sighting))
                    .filter(problem -> problems.stream()
                            .noneMatch(other ->
                                    other.card().id().equals(problem.card().id())
                                            && other.message().equals(problem.message())))
                    .ifPresent(problems::add);
        }
        for (PlacedCard placed : deck.cards()) {
            if (placed.isBlank()) {
                problems.add(new CardProblem(placed, CardProblem.BLANK, true, "", Optional.empty()));
            } else if (problems.stream()
                    .noneMatch(other -> other.card().id().equals(placed.id()) && !other.warning())) {
                placed.card().filter(SceneCard::justStops).ifPresent(card -> {
                    Fix fix = finder.ending(placed, card, CardProblem.UNDECIDED);
                    problems.add(new CardProblem(placed, fix.message(), true, "", Optional.of(fix)));
                });
            }
        }
        return problems;
    }

    /** Whether some fix speaks of a problem already, in plainer words. */
    public static boolean isMended(Deck deck, List<Fix> fixes, Sighting sighting) {
        return fixes.stream()
                .anyMatch(fix -> fix.lines(deck).contains(sighting.position())
                        || (sighting.kind() == Problem.Kind.NOTHING_SHOWN
                                && fix.message().key().equals("edit.noStart")));
    }

    private Optional<PlacedCard> cardAt(Position at) {
        List<PlacedCard> cards = deck.cards();
        return cards.stream()
                .filter(card -> card.holds(at.file(), at.line()))
                .findFirst()
                .or(() -> cards.stream().findFirst());
    }

    private CardProblem worded(PlacedCard placed, Sighting sighting) {
        Problem.Kind kind = sighting.kind();
        Position at = sighting.position();
        SceneCard card =
                placed.card().filter(own -> placed.holds(at.file(), at.line())).orElse(null);
        Message message = Message.verbatim(sighting.message());
        Optional<Fix> fix = Optional.empty();
        if (kind == Problem.Kind.NOTHING_SHOWN) {
            message = Message.of("edit.nothingToRead");
        } else if (card == null) {
            message = Message.of(
                    "edit.onLine",
                    at.line()
                            - (placed.holds(at.file(), at.line())
                                    ? placed.span().line() - 1
                                    : 0),
                    message);
        } else if (kind == Problem.Kind.DEAD_END || kind == Problem.Kind.LOOSE_END) {
            fix = wayOut(placed, card);
            message = fix.map(Fix::message).orElse(Message.of("edit.noChoiceShows"));
        } else if (isOfAWebPicture(card, sighting)) {
            message = Message.of("edit.webPicture");
        } else if (kind == Problem.Kind.TRAP) {
            message = Message.of("edit.trap");
        } else if (kind == Problem.Kind.ENDLESS_LOOP) {
            message = Message.of("edit.loop");
        } else if (kind == Problem.Kind.UNREACHABLE) {
            fix = wayIn(placed);
            message = isLedTo(placed) ? Message.of("edit.neverShown") : Message.of("edit.nothingLeadsHere");
        }
        return new CardProblem(placed, message, kind.isWarning(), sighting.path(), fix);
    }

    private static boolean isOfAWebPicture(SceneCard card, Sighting sighting) {
        return card.steps().stream()
                .anyMatch(step -> step.action() instanceof CardAction.Shows picture
                        && StoryFiles.isWebAddress(picture.file())
                        && sighting.message().contains(picture.file()));
    }

    private boolean isLedTo(PlacedCard card) {
        return card.id().isEmpty()
                || deck.start().equals(Optional.of(card.id()))
                || !deck.leadingTo(card).isEmpty();
    }

    /** A choice on the card before it, if that has choices or has no way out yet. */
    private Optional<Fix> wayIn(PlacedCard placed) {
        List<PlacedCard> cards = deck.cards();
        for (int at = cards.indexOf(placed) - 1; at >= 0 && !isLedTo(placed); at--) {
            PlacedCard earlier = cards.get(at);
            SceneCard card = earlier.card().orElse(null);
            if (card != null
                    && isLedTo(earlier)
                    && !earlier.id().isEmpty()
                    && (!card.choices().isEmpty() || card.exit() instanceof CardExit.Stops)) {
                List<CardChoice> choices = new ArrayList<>(card.choices());
                choices.add(CardChoice.to(placed.title(), placed.id()));
                return Optional.of(rewriting(
                        earlier,
                        card,
                        new CardExit.Branches(choices),
                        Message.of("edit.nothingLeadsHere"),
                        Message.of("edit.leadFrom", earlier.title())));
            }
        }
        return Optional.empty();
    }

    private Optional<Fix> wayOut(PlacedCard placed, SceneCard card) {
        if (card.choices().isEmpty()) {
            return Optional.of(ending(placed, card, Message.of("edit.goesNowhere")));
        }
        // A choice that finds something could then find it again and again, so only those that just lead on stay.
        List<CardChoice> staying = card.choices().stream()
                .map(choice -> new CardChoice(
                        choice.text(),
                        choice.once() && !choice.steps().isEmpty(),
                        choice.when(),
                        choice.keys(),
                        choice.steps(),
                        choice.target()))
                .toList();
        return staying.equals(card.choices())
                        || staying.stream()
                                .noneMatch(choice ->
                                        !choice.once() && choice.when().isEmpty())
                ? Optional.empty()
                : Optional.of(rewriting(
                        placed,
                        card,
                        new CardExit.Branches(staying),
                        Message.of("edit.choicesRunOut"),
                        Message.of("edit.keepChoices")));
    }

    private Fix ending(PlacedCard placed, SceneCard card, Message message) {
        return rewriting(placed, card, new CardExit.Ends(Ending.UNNAMED), message, Message.of("edit.makeEnding"));
    }

    private Fix rewriting(PlacedCard placed, SceneCard card, CardExit exit, Message message, Message label) {
        return new Fix(placed.span().position(), message, label, List.of(edits.rewritten(placed, card.leaving(exit))));
    }
}
