package parlour.story.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.story.files.StoryFiles;
import parlour.story.outline.Mention;
import parlour.story.outline.Outline;
import parlour.story.syntax.SourceSpan;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.Position;

/** A story read as cards. The ink is its only stored form: a deck is read afresh after each edit. */
public final class Deck {
    final StoryFiles files;
    final Outline outline;
    private final Map<String, FileLines> lines;
    private final List<PlacedCard> cards;
    private final List<Remembered> things;
    private final Set<String> names;
    private final Map<String, List<PlacedCard>> ways = new HashMap<>();

    Deck(
            StoryFiles files,
            Outline outline,
            Map<String, FileLines> lines,
            List<PlacedCard> cards,
            List<Remembered> things,
            Set<String> names) {
        this.files = files;
        this.outline = outline;
        this.lines = lines;
        this.cards = cards;
        this.things = things;
        this.names = names;
        Map<Position, List<Mention>> diverts = outline.scenes().stream()
                .flatMap(scene -> scene.diverts().stream())
                .collect(Collectors.groupingBy(divert -> divert.span().position()));
        for (PlacedCard card : cards()) {
            IntStream.rangeClosed(card.span().line(), card.lastLine())
                    .boxed()
                    .flatMap(line ->
                            diverts.getOrDefault(new Position(card.span().file(), line), List.of()).stream())
                    .map(Mention::head)
                    .distinct()
                    .filter(target -> !target.equals(card.id()))
                    .forEach(target -> ways.computeIfAbsent(target, id -> new ArrayList<>())
                            .add(card));
        }
    }

    /** Reads a story's ink, which may have mistakes. */
    public static Deck of(StoryFiles files) {
        return new DeckReader(files).read();
    }

    /** The story. */
    public StoryFiles files() {
        return files;
    }

    /** The cards in the order that they are written. A beginning that only leads to the first card is not one. */
    public List<PlacedCard> cards() {
        return cards.stream()
                .filter(card -> !card.id().isEmpty() || start().isEmpty())
                .toList();
    }

    /** The card with an id; a {@link BadInputException} if it has gone. */
    public PlacedCard card(String id) {
        return find(id).orElseThrow(() -> new BadInputException(Message.of("edit.noCard")));
    }

    /** The name of the card that the story goes straight to, unless it has a beginning of its own, or none. */
    public Optional<String> start() {
        return find("").flatMap(PlacedCard::card)
                .filter(card -> card.steps().stream().allMatch(step -> step.action() instanceof CardAction.Notes))
                .flatMap(card -> card.exit() instanceof CardExit.GoesOn onward
                        ? Optional.of(onward.target())
                        : Optional.empty());
    }

    /** The ids of the cards that just stop. Ink takes each for an ending, but nobody has said that it is one. */
    public List<String> undecided() {
        return cards().stream()
                .filter(placed -> placed.card().filter(SceneCard::justStops).isPresent())
                .map(PlacedCard::id)
                .toList();
    }

    /** The things that the story remembers and that cards can use. */
    public List<Remembered> things() {
        return things;
    }

    /** The value of a tag at the top of the story, such as {@code title}, or nothing. */
    public String cover(String tag) {
        return outline.topTag(tag).map(found -> found.value()).orElse("");
    }

    /** A card's ink. */
    public String ink(PlacedCard card) {
        return card.span().in(lines(card.span().file()).text);
    }

    /** The other cards that lead to a card. */
    public List<PlacedCard> leadingTo(PlacedCard card) {
        return ways.getOrDefault(card.id(), List.of());
    }

    /** Whether anything in the story tests, changes, says or asks for a thing, or leads to a card. */
    public boolean isUsed(String name) {
        return !uses(name).isEmpty();
    }

    Optional<PlacedCard> find(String id) {
        return cards.stream().filter(card -> card.id().equals(id)).findFirst();
    }

    /** The beginning, if there is one, and every other card. */
    List<PlacedCard> all() {
        return cards;
    }

    /** Every place where a name is written, apart from where it is declared. */
    List<SourceSpan> uses(String name) {
        return Stream.concat(
                        outline.mentions().stream()
                                .filter(use -> use.head().equals(name))
                                .map(Mention::headSpan),
                        outline.tags().stream()
                                .filter(tag -> tag.isFixed()
                                        && tag.name().equals("input")
                                        && tag.value().equals(name))
                                .map(tag -> lastOf(tag.span(), name.length())))
                .distinct()
                .toList();
    }

    private static SourceSpan lastOf(SourceSpan span, int length) {
        int start = span.end() - length;
        return new SourceSpan(span.file(), span.line(), span.column() + start - span.start(), start, span.end());
    }

    /** Whether ink would refuse another thing of this name. */
    boolean isTaken(String name) {
        return names.contains(name);
    }

    FileLines lines(String file) {
        return Objects.requireNonNull(lines.get(file));
    }

    List<FileLines> lines() {
        return List.copyOf(lines.values());
    }

    FileLines main() {
        return lines(files.main());
    }

    CardWriter writer() {
        return new CardWriter(things);
    }
}
