package parlour.story.program;

/** Something that a running story asked for cannot be done. The message is a plain sentence for its author. */
public final class StoryFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean overBudget;

    private StoryFault(String message, boolean overBudget) {
        // A search meets thousands of these, and none is ever shown with a stack trace.
        super(message, null, false, false);
        this.overBudget = overBudget;
    }

    /** A mistake in the story. */
    public static StoryFault error(String message) {
        return new StoryFault(message, false);
    }

    /** The story went past one of the limits on a turn. */
    public static StoryFault overBudget(String message) {
        return new StoryFault(message, true);
    }

    /** Whether a limit was passed, rather than a mistake made. */
    public boolean isOverBudget() {
        return overBudget;
    }

    /** The sentence for the author. */
    public String reason() {
        return String.valueOf(getMessage());
    }
}
