package parlour.story.play;

import java.util.List;

/**
 * One line of a story, as it is shown.
 *
 * @param prose may be empty where the line only shows a picture or clears the screen
 * @param images the pictures to show above it, as paths within the story's folder
 * @param clears whether everything before it leaves the screen
 */
public record Paragraph(Prose prose, List<String> images, boolean clears) {
    static Paragraph of(String text, List<String> tags) {
        return new Paragraph(
                Prose.of(text.strip()),
                Tag.IMAGE.all(tags).stream().filter(path -> !path.isEmpty()).toList(),
                Tag.CLEAR.all(tags).contains(""));
    }

    /** Whether there are any words to read. */
    public boolean hasText() {
        return !prose.spans().isEmpty();
    }

    boolean showsAnything() {
        return hasText() || clears || !images.isEmpty();
    }
}
