package parlour.story.program;

import java.util.List;

/**
 * A choice as it was written.
 *
 * @param conditional whether it pops a condition first
 * @param texts how many strings it pops after that, to join as its text
 * @param fallback whether it is hidden, and taken by itself when there is no other choice
 * @param onceCounter the counter that hides it once it is above 0, or -1 if it is sticky
 * @param label its name in brackets, or empty
 * @param wording its text with "…" for the parts that are worked out in play
 * @param tags its tags, likewise
 */
public record ChoicePoint(
        boolean conditional,
        int texts,
        boolean fallback,
        int onceCounter,
        String label,
        String wording,
        List<String> tags) {}
