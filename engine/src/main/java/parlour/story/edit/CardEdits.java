package parlour.story.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.story.outline.InkNames;
import parlour.story.syntax.Script;
import parlour.story.syntax.SourceSpan;
import parlour.text.BadInputException;
import parlour.text.Message;

/** The splices that change, add, rename and delete the cards of a deck. */
public final class CardEdits {
    private final Deck deck;

    public CardEdits(Deck deck) {
        this.deck = deck;
    }

    /** Gives a card new steps and a new way out. A card that has not changed keeps its ink as it was written. */
    public List<Splice> write(String id, List<CardStep> steps, CardExit exit) {
        PlacedCard placed = deck.card(id);
        SceneCard old = placed.card().orElseThrow(() -> new BadInputException(Message.of("edit.noCard")));
        SceneCard card = new SceneCard(old.name(), old.title(), steps, exit);
        return card.equals(old) ? List.of() : List.of(rewritten(placed, card));
    }

    Splice rewritten(PlacedCard placed, SceneCard card) {
        return Splice.replacing(placed.span(), deck.writer().write(card));
    }

    /** The ink name that a new card of this title would have. */
    public String nameFor(String title) {
        return InkNames.from(title, deck::isTaken);
    }

    /** Adds an empty card under {@link #nameFor} its title. In a story with no cards it is where the story starts. */
    public List<Splice> add(String title) {
        String name = nameFor(title);
        String start = deck.all().isEmpty() ? "-> " + name + "\n\n" : "";
        return List.of(appending(start + deck.writer().write(SceneCard.blank(name, title))));
    }

    /** Ink at the end of the main file, after a blank line. */
    Splice appending(String ink) {
        FileLines main = deck.main();
        int end = main.text.stripTrailing().length();
        return main.text.isBlank()
                ? new Splice(main.name, 0, main.text.length(), ink + "\n")
                : Splice.inserting(
                        main.name,
                        main.end(main.lineAt(end)),
                        "\n\n" + ink + (main.lineAt(end) == main.count() ? "\n" : ""));
    }

    /** The ink name that a card would have under a new title. */
    public String nameFor(String id, String title) {
        return InkNames.from(title, name -> !name.equals(id) && deck.isTaken(name));
    }

    /** Gives a card a new title, and mends everything that names it. The beginning becomes a card like any other. */
    public List<Splice> rename(String id, String title) {
        PlacedCard placed = deck.card(id);
        String name = nameFor(id, title);
        if (id.isEmpty() && placed.card().isPresent()) {
            SceneCard card = placed.card().get();
            String ink = deck.writer().write(new SceneCard(name, title, card.steps(), card.exit()));
            return List.of(Splice.replacing(placed.span(), "-> " + name), new TopEdits(deck).afterTop(ink));
        }
        SourceSpan declared = placed.nameSpan().orElseThrow(() -> new BadInputException(Message.of("edit.noCard")));
        return renaming(deck, declared, placed.title(), name, InkNames.comment(name, title, true));
    }

    /** Renames a knot or a variable, given the comment that keeps its new words. Another comment moves down a line. */
    static List<Splice> renaming(Deck deck, SourceSpan declared, String oldTitle, String name, String comment) {
        FileLines file = deck.lines(declared.file());
        List<Splice> splices = new ArrayList<>(List.of(Splice.replacing(declared, name)));
        deck.uses(declared.in(file.text)).forEach(use -> splices.add(Splice.replacing(use, name)));
        int codeEnd = file.start(declared.line()) + file.code(declared.line()).length();
        Optional<Script.Comment> old = file.comments.stream()
                .filter(each ->
                        each.span().line() == declared.line() && each.span().start() >= codeEnd)
                .findFirst();
        if (old.isEmpty() || old.get().text().equals(oldTitle)) {
            splices.add(new Splice(
                    file.name, codeEnd, old.map(each -> each.span().end()).orElse(codeEnd), comment));
        } else if (!comment.isEmpty()) {
            int gapEnd = old.get().span().start();
            splices.add(new Splice(file.name, codeEnd, gapEnd, comment + "\n"));
        }
        return splices;
    }

    /**
     * Deletes a card.
     *
     * @param heir the card that whatever led there is to lead to instead; with none, those choices and steps go too
     */
    public List<Splice> delete(String id, Optional<String> heir) {
        PlacedCard placed = deck.card(id);
        FileLines file = deck.lines(placed.span().file());
        int before =
                file.text.substring(0, placed.span().start()).stripTrailing().length();
        int from = before == 0 ? placed.span().start() : file.end(file.lineAt(before));
        List<Splice> splices = new ArrayList<>(
                List.of(new Splice(file.name, from, placed.span().end(), "")));
        Optional<String> next = heir.or(() -> deck.cards().stream()
                .filter(card -> card.nameSpan().isPresent() && !card.id().equals(id))
                .map(PlacedCard::id)
                .findFirst());
        if (id.isEmpty()) {
            return next.map(name -> List.of(Splice.replacing(placed.span(), "-> " + name)))
                    .orElse(splices);
        }
        for (PlacedCard other : deck.all()) {
            List<SourceSpan> uses =
                    deck.uses(id).stream().filter(other.span()::holds).toList();
            if (other.id().equals(id) || uses.isEmpty()) {
                continue;
            }
            boolean starts = other.id().isEmpty() && deck.start().isPresent();
            if (starts && next.isEmpty()) {
                splices.add(Splice.replacing(other.span(), ""));
            } else if (starts || heir.isPresent()) {
                uses.forEach(use -> splices.add(Splice.replacing(use, next.orElseThrow())));
            } else {
                other.card().ifPresent(card -> splices.add(rewritten(other, Unlinking.without(id, card))));
            }
        }
        return splices;
    }
}
