package parlour.story.play;

import java.util.List;
import java.util.Optional;
import parlour.story.markup.Prose;

/**
 * Everything from one answer to the next question.
 *
 * @param answer the words of the choice that led here, or what was typed; empty for the opening
 * @param address of the instruction where it stopped
 */
public record Turn(String answer, List<Paragraph> paragraphs, Prompt prompt, int address) {
    private static final int OVERHEAD = 80;

    /** The last words before the prompt, which are said again after a wrong answer. */
    public Optional<Prose> question() {
        return paragraphs.stream()
                .filter(Paragraph::hasText)
                .reduce((earlier, later) -> later)
                .map(Paragraph::prose);
    }

    /** Roughly how many bytes of memory it takes. */
    public int weight() {
        int weight = paragraphs.stream().mapToInt(line -> weight(line.prose())).sum();
        return prompt instanceof Prompt.Choose choose
                ? weight
                        + choose.options().stream()
                                .mapToInt(option -> weight(option.prose()))
                                .sum()
                : weight + OVERHEAD;
    }

    private static int weight(Prose prose) {
        return 2 * OVERHEAD
                + prose.blocks().stream()
                        .flatMap(block -> block.spans().stream())
                        .mapToInt(span -> OVERHEAD + span.text().length())
                        .sum();
    }

    /** The first words after the answer. */
    public Optional<Prose> reply() {
        return paragraphs.stream().filter(Paragraph::hasText).findFirst().map(Paragraph::prose);
    }
}
