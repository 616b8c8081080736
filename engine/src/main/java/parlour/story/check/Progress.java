package parlour.story.check;

/** How far a check has got: the states that it has met, and the share of the text that it has reached. */
public record Progress(long states, int percent) {}
