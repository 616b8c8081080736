package parlour.story.outline;

import parlour.story.syntax.SourceSpan;

/**
 * A use of the name of a place or a variable.
 *
 * @param name as it is written, with any dots
 */
public record Mention(String name, SourceSpan span) {
    /** The name up to its first dot. */
    public String head() {
        return name.indexOf('.') < 0 ? name : name.substring(0, name.indexOf('.'));
    }

    /** The span of the {@link #head}. */
    public SourceSpan headSpan() {
        return span.upTo(span.start() + head().length());
    }
}
