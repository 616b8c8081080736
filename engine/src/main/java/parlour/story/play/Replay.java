package parlour.story.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlour.story.markup.Markup;
import parlour.story.play.Journal.Entry;
import parlour.story.run.ChoiceName;
import parlour.text.Printable;

/**
 * Names a move so that it can be found again after the story is edited, and finds it.
 *
 * <p>A label settles which choice is meant. Words alone do not, since a new question may also offer "Yes": two of the
 * knot, the line before and the line after must agree as well. When in doubt, the move does not fit.
 */
final class Replay {
    private static final Pattern EMPHASIS = Pattern.compile("</?(?:i|em|b|strong)>", Pattern.CASE_INSENSITIVE);

    private Replay() {}

    /** The journal's form of choosing {@code number} in a game, which led to {@code turn}. */
    static Move record(Game before, int number, Turn turn) {
        List<ChoiceName> names = before.choiceNames();
        ChoiceName name = names.get(number - 1);
        List<Integer> twins = numbers(names, name::equals);
        return new Move.Chose(
                name, twins.indexOf(number) + 1, twins.size(), lastLine(before.current()), firstLine(turn));
    }

    /** The game after a journal's entry, if the entry still fits. */
    static Optional<Game> of(Entry entry, Game game) {
        Rolls.Loading draws = Rolls.repeating(entry.draws());
        if (entry.move() instanceof Move.Typed typed) {
            return game.current().prompt().equals(new Prompt.Type(typed.variable()))
                    ? Optional.of(game.type(typed.text(), draws))
                    : Optional.empty();
        }
        Move.Chose chose = (Move.Chose) entry.move();
        List<ChoiceName> names =
                game.choiceNames().stream().map(Replay::unguarded).toList();
        return find(chose, names)
                .flatMap(number -> Optional.of(game.choose(number, draws))
                        .filter(next -> fits(chose, names.get(number - 1), game.current(), next.current())));
    }

    private static Optional<Integer> find(Move.Chose chose, List<ChoiceName> names) {
        ChoiceName wanted = unguarded(chose.name());
        List<Predicate<ChoiceName>> bestFirst = List.of(
                wanted::equals,
                name -> sameLabel(wanted, name),
                name -> name.text().equals(wanted.text()) && name.scene().equals(wanted.scene()),
                name -> name.text().equals(wanted.text()));
        return bestFirst.stream()
                .map(matches -> numbers(names, matches))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .filter(found -> found.size() == chose.twins())
                .map(found -> found.get(chose.twin() - 1));
    }

    private static boolean fits(Move.Chose chose, ChoiceName found, Turn asked, Turn answered) {
        boolean sameKnot = found.scene().equals(chose.name().scene());
        boolean sameQuestion = lastLine(asked) == chose.question();
        boolean sameReply = firstLine(answered) == chose.reply();
        if (chose.twins() > 1) {
            // Twins can change places unseen, so only what follows tells them apart.
            return sameReply && (sameKnot || sameQuestion);
        }
        return sameLabel(chose.name(), found) || (sameKnot ? sameQuestion || sameReply : sameQuestion && sameReply);
    }

    private static boolean sameLabel(ChoiceName one, ChoiceName other) {
        return !one.label().isEmpty()
                && one.label().equals(other.label())
                && one.scene().equals(other.scene());
    }

    private static List<Integer> numbers(List<ChoiceName> names, Predicate<ChoiceName> matches) {
        return IntStream.rangeClosed(1, names.size())
                .filter(number -> matches.test(names.get(number - 1)))
                .boxed()
                .toList();
    }

    private static int firstLine(Turn turn) {
        return fingerprint(turn.paragraphs(), 0, 1);
    }

    private static int lastLine(Turn turn) {
        return fingerprint(turn.paragraphs(), turn.paragraphs().size() - 1, -1);
    }

    /**
     * Saves hold these, so they are taken from a line as it was written, less its italics and bold, whatever other
     * markup Parlour learns to show. Java specifies a string's hash code, so it is safe to store.
     */
    private static int fingerprint(List<Paragraph> lines, int from, int step) {
        for (int at = from; at >= 0 && at < lines.size(); at += step) {
            String written = lines.get(at).written();
            String words = written.indexOf('<') < 0
                    ? written
                    : EMPHASIS.matcher(written).replaceAll("");
            if (!words.isEmpty()) {
                return Printable.of(Markup.withoutGuards(words).replace('\n', ' '))
                        .hashCode();
            }
        }
        return 0;
    }

    /** How typed text is guarded is no part of a choice's name. */
    private static ChoiceName unguarded(ChoiceName name) {
        return new ChoiceName(name.scene(), name.label(), Markup.withoutGuards(name.text()));
    }
}
