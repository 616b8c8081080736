package parlour.story.program;

import parlour.text.Message;

/** Something that a running story asked for cannot be done. */
public final class StoryFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Message reason;
    private final boolean overBudget;

    private StoryFault(Message reason, boolean overBudget) {
        // A search meets thousands of these, and none is ever shown with a stack trace.
        super(reason.key(), null, false, false);
        this.reason = reason;
        this.overBudget = overBudget;
    }

    /** A mistake in the story. */
    public static StoryFault error(Message reason) {
        return new StoryFault(reason, false);
    }

    /** The story went past one of the limits on a turn. */
    public static StoryFault overBudget(Message reason) {
        return new StoryFault(reason, true);
    }

    /** Whether a limit was passed, rather than a mistake made. */
    public boolean isOverBudget() {
        return overBudget;
    }

    /** The sentence for the author. */
    public Message reason() {
        return reason;
    }
}
