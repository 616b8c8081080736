package parlour.story.simulate;

import java.util.List;
import parlour.story.play.Ending;
import parlour.text.Diagnostic;
import parlour.text.Position;

/**
 * How some random games turned out. Endings and failures are listed commonest first.
 *
 * @param unfinished how many games were still going at the limit on choices
 * @param choices how many choices were made in all
 */
public record Tally(int runs, List<Ended> endings, List<Failed> failures, int unfinished, long choices) {
    /** An ending, the {@code -> END} or {@code -> DONE} where it stops, and how many games came to it. */
    public record Ended(Ending ending, Position position, String scene, int runs) {}

    /** A mistake in the story, and how many games it stopped. */
    public record Failed(Diagnostic diagnostic, int runs) {}

    /** How many games a mistake stopped. */
    public int failed() {
        return failures.stream().mapToInt(Failed::runs).sum();
    }
}
