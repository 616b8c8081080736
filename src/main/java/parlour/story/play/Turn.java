package parlour.story.play;

import java.util.List;
import java.util.Optional;

/**
 * Everything from one answer to the next question.
 *
 * @param answer the words of the choice that led here, or what was typed; empty for the opening
 */
public record Turn(String answer, List<Paragraph> paragraphs, Prompt prompt) {
    /** The last words before the prompt, which are said again after a wrong answer. */
    public Optional<Prose> question() {
        return paragraphs.stream()
                .filter(Paragraph::hasText)
                .reduce((earlier, later) -> later)
                .map(Paragraph::prose);
    }

    /** The first words after the answer. */
    Optional<Prose> reply() {
        return paragraphs.stream().filter(Paragraph::hasText).findFirst().map(Paragraph::prose);
    }
}
