package parlour.story.edit;

import java.util.List;

/**
 * A choice on a card.
 *
 * @param once whether it goes away when it has been picked
 * @param keys the words that pick it in a terminal, or empty
 * @param steps what happens when it is picked
 * @param target the ink name of the card that it then leads to, or {@code END}
 */
public record CardChoice(
        String text, boolean once, List<Requirement> when, String keys, List<CardStep> steps, String target) {
    /** A choice that is always there, and only leads somewhere. */
    public static CardChoice to(String text, String target) {
        return new CardChoice(text, false, List.of(), "", List.of(), target);
    }
}
