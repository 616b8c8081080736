package parlour.story.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.outline.InkNames;
import parlour.story.outline.Mention;
import parlour.story.outline.SceneOutline;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.text.Position;
import parlour.text.Spelling;

/** Finds the slips that beginners make in ink, each with the edit that mends it. A line gets one at most. */
public final class Fixes {
    private static final int MOST = 30;

    private final Deck deck;
    private final List<Fix> found = new ArrayList<>();
    private final Set<Position> lines = new HashSet<>();

    private Fixes(Deck deck) {
        this.deck = deck;
    }

    /** The fixes for a story, in the order of its lines. Each is for the story as it stands, before any other. */
    public static List<Fix> of(Deck deck) {
        Fixes fixes = new Fixes(deck);
        fixes.findAll();
        List<String> files = List.copyOf(deck.files.texts().keySet());
        return fixes.found.stream()
                .sorted(Comparator.<Fix>comparingInt(
                                fix -> files.indexOf(fix.position().file()))
                        .thenComparingInt(fix -> fix.position().line()))
                .toList();
    }

    private void findAll() {
        deck.outline.scenes().stream()
                .distinct()
                .forEach(scene -> new ChoiceFixes(deck, scene).find().ifPresent(this::add));
        LineFixes lineFixes = new LineFixes(deck);
        for (FileLines file : deck.lines()) {
            for (int line = 1; line <= file.count() && found.size() < MOST; line++) {
                if (!lines.contains(new Position(file.name, line))) {
                    lineFixes.at(file, line).ifPresent(this::add);
                }
            }
        }
        boolean linesAreSound = found.isEmpty();
        Compilation compilation = Ink.compile(deck.files);
        Stream.concat(compilation.errors().stream(), compilation.warnings().stream())
                .filter(fault -> found.size() < MOST && !lines.contains(fault.position()))
                .forEach(fault -> forFault(fault).ifPresent(this::add));
        if (linesAreSound) {
            firstDivert().ifPresent(this::add);
        }
    }

    /** The lines that a fix rewrites get no fix of their own. */
    private void add(Fix fix) {
        if (found.size() < MOST && lines.add(fix.position())) {
            found.add(fix);
            lines.addAll(fix.lines(deck));
        }
    }

    private Optional<Fix> forFault(Diagnostic fault) {
        Message said = fault.explanation();
        Message message =
                said.key().equals("syntax.advised") ? (Message) said.arguments().get(0) : said;
        return switch (message.key()) {
            case "compile.noKnot" ->
                missingKnot(fault.position(), message.arguments().get(0).toString());
            case "syntax.unseen" ->
                unseen(fault.position(), (char)
                        Integer.parseInt(message.arguments().get(0).toString(), 16));
            default -> Optional.empty();
        };
    }

    private Optional<Fix> missingKnot(Position at, String name) {
        List<String> knots = deck.cards().stream()
                .filter(card -> card.nameSpan().isPresent())
                .map(PlacedCard::id)
                .toList();
        // "room3" beside "room2" is a room that is still to be written.
        Optional<String> meant = NeededKnots.isEnd(name)
                ? Optional.of("END")
                : Spelling.likely(name, knots)
                        .filter(other -> !other.replaceAll("\\d", "").equals(name.replaceAll("\\d", "")));
        if (meant.isEmpty()) {
            String ink = deck.writer().write(SceneCard.blank(name, InkNames.title(name, "", true)));
            return Optional.of(new Fix(
                            at,
                            Message.of("edit.missingScene", name),
                            Message.of("edit.makeScene", name),
                            List.of(new CardEdits(deck).appending(ink))))
                    .filter(fix -> found.stream()
                            .noneMatch(earlier -> earlier.splices().equals(fix.splices())));
        }
        List<Splice> splices = deck.outline.mentions().stream()
                .filter(mention ->
                        mention.name().equals(name) && mention.span().position().equals(at))
                .map(Mention::span)
                .map(span -> Splice.replacing(span, meant.get()))
                .toList();
        return Optional.of(new Fix(
                        at,
                        Message.of("edit.misspeltScene", name, meant.get()),
                        Message.of("edit.useScene", meant.get()),
                        splices))
                .filter(fix -> !splices.isEmpty());
    }

    private Optional<Fix> unseen(Position at, char unseen) {
        FileLines file = deck.lines(at.file());
        int offset = file.start(at.line()) + file.code(at.line()).indexOf(unseen);
        Splice splice = new Splice(file.name, offset, offset + 1, Character.isSpaceChar(unseen) ? " " : "");
        return Optional.of(new Fix(at, Message.of("edit.unseen"), Message.of("edit.takeOut"), List.of(splice)))
                .filter(fix -> offset >= file.start(at.line()));
    }

    private Optional<Fix> firstDivert() {
        SceneOutline top = deck.outline.scenes().get(0);
        if (!top.diverts().isEmpty() || !top.choices().isEmpty()) {
            return Optional.empty();
        }
        return deck.cards().stream()
                .filter(card -> card.nameSpan().isPresent())
                .findFirst()
                .map(card -> new Fix(
                        card.span().position(),
                        Message.of("edit.noStart"),
                        Message.of("edit.startAt", card.title()),
                        new TopEdits(deck).startAt(card.id())));
    }
}
