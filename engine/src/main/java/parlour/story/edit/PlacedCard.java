package parlour.story.edit;

import java.util.Optional;
import parlour.story.syntax.SourceSpan;

/**
 * A stretch of a story's source that is shown as one card.
 *
 * @param id its knot's name, unless that is missing or taken; empty for the beginning of the story
 * @param span its lines, without the blank lines and comments that follow them
 * @param nameSpan of the name in its first line, if it is a knot that can be renamed and led to
 * @param card what it says; empty if only ink can say that
 */
public record PlacedCard(
        String id,
        String title,
        SourceSpan span,
        int lastLine,
        Optional<SourceSpan> nameSpan,
        Optional<SceneCard> card) {
    /** Whether nothing has been written on it yet. */
    public boolean isBlank() {
        return card.equals(Optional.of(SceneCard.blank(id, title)));
    }

    /** Whether a line of a file is one of its own. */
    public boolean holds(String file, int line) {
        return file.equals(span.file()) && line >= span.line() && line <= lastLine;
    }
}
