package parlour.story.edit;

import java.util.List;
import parlour.story.play.Ending;

/** What happens when a card's steps are over. */
public sealed interface CardExit {
    /** Nothing has been decided, so the story stops. */
    record Stops() implements CardExit {}

    /** The reader chooses. */
    record Branches(List<CardChoice> choices) implements CardExit {}

    /** The story goes on to another card. */
    record GoesOn(String target) implements CardExit {}

    /** The story goes to one of two or more cards, each as likely as the others. */
    record ByChance(List<String> targets) implements CardExit {}

    /** This is an ending. */
    record Ends(Ending ending) implements CardExit {}
}
