package parlour.story.edit;

import java.util.List;
import java.util.Optional;
import parlour.story.outline.InkNames;
import parlour.story.outline.WrittenTag;
import parlour.story.outline.WrittenVariable;
import parlour.story.syntax.SourceSpan;
import parlour.text.BadInputException;
import parlour.text.Message;

/** The splices that change the top of a story: its cover, where it starts, and the things that it remembers. */
public final class TopEdits {
    private final Deck deck;
    private final FileLines main;

    public TopEdits(Deck deck) {
        this.deck = deck;
        this.main = deck.main();
    }

    /** Sets a tag such as {@code title}. One that is emptied stays as a place to write in. */
    public List<Splice> cover(String tag, String value) {
        String ink = ("# " + tag + ": " + InkText.escapeTag(value)).strip();
        List<WrittenTag> tags = deck.outline.topTags();
        Optional<WrittenTag> old = deck.outline
                .topTag(tag)
                .or(() -> tags.stream().filter(any -> any.name().equals(tag)).findFirst());
        if (old.isPresent()) {
            return List.of(Splice.replacing(old.get().span(), ink));
        }
        Optional<SourceSpan> title = deck.outline.topTag("title").map(WrittenTag::span);
        return List.of(title.map(span ->
                        Splice.inserting(span.file(), deck.lines(span.file()).end(span.line()), "\n" + ink))
                .orElse(Splice.inserting(main.name, main.start(1), ink + (tags.isEmpty() ? "\n\n" : "\n"))));
    }

    /** Takes out every tag of a name, such as {@code author}, and leaves each other line where it is. */
    public List<Splice> remove(String tag) {
        return deck.outline.topTags().stream()
                .filter(written -> written.name().equals(tag))
                .map(written -> Splice.replacing(written.span(), ""))
                .toList();
    }

    /** Makes the story start at a card, or go on to it from whatever comes before the first knot. */
    public List<Splice> startAt(String name) {
        if (deck.start().isPresent()) {
            SourceSpan beginning = deck.card("").span();
            return deck.uses(deck.start().get()).stream()
                    .filter(beginning::holds)
                    .map(use -> Splice.replacing(use, name))
                    .toList();
        }
        return List.of(deck.find("")
                .map(top -> Splice.inserting(main.name, top.span().end(), "\n-> " + name))
                .orElse(afterTop("-> " + name)));
    }

    /** Ink after everything that comes before the main file's first knot, with blank lines round it. */
    Splice afterTop(String ink) {
        int last = main.lastCode(
                1, main.lastLineOfScene(deck.outline.scenes().get(0).span()));
        return last == 0
                ? Splice.inserting(main.name, main.start(1), ink + "\n\n")
                : Splice.inserting(main.name, main.span(last, last).end(), "\n\n" + ink);
    }

    /** The thing that a title and a sort make: one that the story has already, or a new one. */
    public Remembered thingFor(String title, Remembered.Sort sort) {
        String words = title(title);
        Optional<Remembered> same = deck.things().stream()
                .filter(thing -> thing.title().equalsIgnoreCase(words))
                .findFirst();
        if (same.isPresent() && same.get().sort() != sort) {
            throw new BadInputException(Message.of("edit.thingTaken", words));
        }
        return same.orElse(new Remembered(InkNames.from(words, deck::isTaken), words, sort, 0));
    }

    /** Declares a thing, unless the story has it, below the other variables at the top. */
    public List<Splice> declare(Remembered thing) {
        if (deck.things().contains(thing)) {
            return List.of();
        }
        Optional<PlacedCard> beginning = deck.find("");
        int limit = beginning
                .map(top -> top.span().start())
                .orElse(deck.outline.scenes().get(0).span().end());
        Optional<Splice> afterOthers = deck.outline.variables().stream()
                .map(WrittenVariable::span)
                .filter(span -> span.file().equals(main.name) && span.start() < limit)
                .reduce((earlier, later) -> later)
                .map(span -> Splice.inserting(
                        main.name, main.span(span.line(), span.line()).end(), "\n" + thing.declaration()));
        return List.of(afterOthers
                .or(() -> beginning.map(top -> Splice.inserting(
                        main.name, main.startWithComments(top.span().line()), thing.declaration() + "\n\n")))
                .orElse(afterTop(thing.declaration())));
    }

    /** Gives a thing a new title, and mends everything that names it. */
    public List<Splice> renameThing(String name, String title) {
        String words = title(title);
        if (deck.things().stream()
                .anyMatch(thing -> !thing.name().equals(name) && thing.title().equalsIgnoreCase(words))) {
            throw new BadInputException(Message.of("edit.thingTaken", words));
        }
        String newName = InkNames.from(words, other -> !other.equals(name) && deck.isTaken(other));
        WrittenVariable variable = variable(name);
        return CardEdits.renaming(
                deck, variable.span(), variable.title(), newName, InkNames.comment(newName, words, false));
    }

    /** Sets the number that a count starts at. */
    public List<Splice> startCount(String name, int number) {
        SourceSpan span = variable(name).span();
        FileLines file = deck.lines(span.file());
        return List.of(new Splice(
                file.name,
                span.end(),
                file.start(span.line()) + file.code(span.line()).length(),
                " = " + number));
    }

    /** Takes out a thing that nothing uses. */
    public List<Splice> forget(String name) {
        SourceSpan span = variable(name).span();
        if (deck.isUsed(name)) {
            throw new BadInputException(
                    Message.of("edit.thingUsed", variable(name).title()));
        }
        FileLines file = deck.lines(span.file());
        int last = file.lastLine(file.span(span.line(), span.line()));
        return List.of(new Splice(
                file.name,
                file.span(span.line(), last).start(),
                last < file.count() ? file.start(last + 1) : file.end(last),
                ""));
    }

    private WrittenVariable variable(String name) {
        return deck.outline.variables().stream()
                .filter(variable -> variable.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Message.of("edit.noCard")));
    }

    private static String title(String typed) {
        String words = InkText.oneLine(typed.replaceAll("[⟦⟧\\s]+", " "));
        if (words.isEmpty()) {
            throw new BadInputException(Message.of("edit.needsName"));
        }
        return words;
    }
}
