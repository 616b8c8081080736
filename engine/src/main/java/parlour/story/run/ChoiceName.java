package parlour.story.run;

/**
 * What a choice is known by when the story around it has been edited.
 *
 * @param scene {@code knot} or {@code knot.stitch}; empty at the top of the story
 * @param label its name in brackets, or empty
 */
public record ChoiceName(String scene, String label, String text) {}
