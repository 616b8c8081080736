package parlour.story.play;

import java.util.List;
import java.util.stream.Stream;
import parlour.story.markup.Prose;

/** The endings of a story that one player has reached, over all their games. */
public record EndingsFound(Story story, List<Ending> found) {
    private static final int MOST = 100;

    /** These and the ending of a turn, if it has one. An ending with no tag goes by its closing words. */
    public EndingsFound with(Turn turn) {
        if (!(turn.prompt() instanceof Prompt.Ended ended)) {
            return this;
        }
        Ending ending = ended.ending().equals(Ending.UNNAMED)
                ? new Ending(
                        Ending.Kind.NEITHER, turn.question().map(Prose::plain).orElse(""))
                : ended.ending();
        return found.contains(ending) || found.size() >= MOST
                ? this
                : new EndingsFound(
                        story, Stream.concat(found.stream(), Stream.of(ending)).toList());
    }

    /** How many of the endings that the story names are still to be found. */
    public int left() {
        return (int) story.endings().stream()
                .filter(ending -> !found.contains(ending))
                .count();
    }

    /** The count in words: "2 of 6", or just "2" for a story that does not name its endings. */
    public String tally() {
        return found.size() + (story.endings().isEmpty() ? "" : " of " + (found.size() + left()));
    }
}
