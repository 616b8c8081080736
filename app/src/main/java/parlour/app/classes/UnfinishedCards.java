package parlour.app.classes;

import java.util.List;
import parlour.story.check.Finish;
import parlour.story.check.Report;
import parlour.story.edit.Deck;
import parlour.story.edit.PlacedCard;
import parlour.story.files.StoryFiles;
import parlour.story.play.Ending;
import parlour.text.Plural;

/** The cards of a pupil's story that are empty or just stop. A check takes each for an ending, and the workshop does not. */
public record UnfinishedCards(List<PlacedCard> cards) {
    /** In a story that names none of its endings, as much ink does, stopping is how it ends, so only empty cards count. */
    public static UnfinishedCards of(StoryFiles files, Report report) {
        if (report.endings().stream().noneMatch(UnfinishedCards::isUnnamed)) {
            return new UnfinishedCards(List.of());
        }
        Deck deck = Deck.of(files);
        boolean namesNone = report.endings().stream().allMatch(UnfinishedCards::isUnnamed);
        List<String> stopping = namesNone ? List.of() : deck.undecided();
        return new UnfinishedCards(deck.cards().stream()
                .filter(card -> card.isBlank() || stopping.contains(card.id()))
                .toList());
    }

    /** Whether the check of the story passes it, and there are none of these either. */
    public boolean isClean(Report report) {
        return report.isClean() && cards.isEmpty();
    }

    /** The check's verdict, unless only these are amiss. */
    public String verdict(Report report) {
        return report.isClean() && !cards.isEmpty()
                ? Plural.of(cards.size(), "card is empty or just stops.", "cards are empty or just stop.")
                : report.verdict();
    }

    /** Their knots. */
    public List<String> ids() {
        return cards.stream().map(PlacedCard::id).toList();
    }

    /** How many endings the check found, without these. */
    int endings(Report report) {
        List<String> ids = ids();
        return (int) report.endings().stream()
                .filter(finish -> !isUnnamed(finish) || !ids.contains(finish.scene()))
                .count();
    }

    private static boolean isUnnamed(Finish finish) {
        return finish.ending().equals(Ending.UNNAMED);
    }
}
