package parlour.story.play;

import java.util.List;
import java.util.stream.Stream;
import parlour.story.markup.Link;
import parlour.story.markup.Picture;
import parlour.story.markup.Prose;
import parlour.story.run.Line;

/**
 * One line of a story, as it is shown.
 *
 * @param written the line with its markup, as the story gave it
 * @param prose may be empty where the line only shows a picture or clears the screen
 * @param address of the instruction that gave its first words
 */
public record Paragraph(String written, Prose prose, Cues cues, int address) {
    static Paragraph of(Line line) {
        String written = line.text().strip();
        return new Paragraph(written, Prose.of(written), Cues.of(line.tags()), line.address());
    }

    /** Whether there are any words to read. */
    public boolean hasText() {
        return prose.hasWords();
    }

    /** Whether everything before it leaves the screen. */
    public boolean clears() {
        return cues.clears();
    }

    /** The pictures to show above it, from its tags and then from its markup. */
    public List<Picture> pictures() {
        return Stream.concat(cues.pictures().stream(), prose.pictures().stream())
                .toList();
    }

    /** The links to offer below it. */
    public List<Link> links() {
        return Stream.concat(prose.links().stream(), cues.links().stream()).toList();
    }

    boolean doesAnything() {
        return !written.isEmpty() || !cues.equals(Cues.NONE);
    }
}
