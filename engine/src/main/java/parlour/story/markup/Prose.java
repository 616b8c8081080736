package parlour.story.markup;

import java.util.List;
import java.util.Set;

/**
 * A line of a story with its markup worked out. Control characters are made visible.
 *
 * @param pictures those of its {@code img} elements
 * @param links those of its {@code a} elements, whose words are also in the blocks
 */
public record Prose(List<Block> blocks, List<Picture> pictures, List<Link> links) {
    /** A way that words stand out within a line. */
    public enum Emphasis {
        BOLD,
        ITALIC,
        UNDERLINE,
        STRUCK,
        MARKED,
        SMALL,
        BIG,
        SUBSCRIPT,
        SUPERSCRIPT,
        CODE
    }

    /** What kind of thing a block is. */
    public enum Shape {
        TEXT,
        LARGE_HEADING,
        HEADING,
        SMALL_HEADING,
        PREFORMATTED,
        RULE;

        /** Whether it is a heading of any size. */
        public boolean isHeading() {
            return this == LARGE_HEADING || this == HEADING || this == SMALL_HEADING;
        }
    }

    /** A run of text in one style. A line feed in it is a line break. */
    public record Span(String text, Set<Emphasis> emphasis) {}

    /** Text that starts on a line of its own. A rule has no spans. */
    public record Block(Shape shape, boolean quoted, boolean centred, List<Span> spans) {}

    /** Reads a line. As in Inky, an element lasts one line at most. */
    public static Prose of(String line) {
        return line.indexOf('<') < 0 && line.indexOf('&') < 0
                ? ProseReader.unmarked(line)
                : new ProseReader(line).read();
    }

    /** The words alone, on one line. */
    public String plain() {
        StringBuilder words = new StringBuilder();
        for (Block block : blocks) {
            if (words.length() > 0 && !block.spans().isEmpty()) {
                words.append(' ');
            }
            block.spans().forEach(span -> words.append(span.text()));
        }
        return words.toString().replace('\n', ' ').strip();
    }

    /** Whether there are any words to read. */
    public boolean hasWords() {
        for (Block block : blocks) {
            for (Span span : block.spans()) {
                if (!span.text().isBlank()) {
                    return true;
                }
            }
        }
        return false;
    }
}
