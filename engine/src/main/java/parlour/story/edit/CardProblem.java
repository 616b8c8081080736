package parlour.story.edit;

import java.util.Optional;
import parlour.text.Message;

/**
 * Something amiss on a card, in a child's words.
 *
 * @param warning whether the story plays to its end all the same
 * @param path a way to meet it in play, or empty
 */
public record CardProblem(PlacedCard card, Message message, boolean warning, String path, Optional<Fix> fix) {
    /** What is said of a card with nothing on it, which no check finds fault with. */
    static final Message BLANK = Message.of("edit.empty");

    /** What is said of a card that has words and no way out, which a check takes for an ending. */
    static final Message UNDECIDED = Message.of("edit.undecided");

    /** Whether it is only that nobody has said what comes after the card. In ink, that is an ending like any other. */
    public boolean isUndecided() {
        return message.equals(UNDECIDED);
    }

    /** Whether it is only that the card has nothing on it. */
    public boolean isBlank() {
        return message.equals(BLANK);
    }
}
