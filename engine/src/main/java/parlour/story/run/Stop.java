package parlour.story.run;

/** Why a turn stopped. */
public enum Stop {
    /** The player has choices. */
    CHOICES,
    /** A line had a tag that the runner was told to pause after. */
    PAUSED,
    /** A random draw is next, and the runner was told to pause before those. */
    DRAW,
    /** The runner's {@link Probe} stopped the turn. */
    PROBED,
    /** The story reached {@code -> END}. */
    END,
    /** The story reached {@code -> DONE}, or the end of its top part, with no choices left. */
    DONE,
    /** The story ran out of text or of choices without saying that it was over. */
    OUT_OF_CONTENT,
    /** The story asked for something that cannot be done. */
    ERROR,
    /** The turn went on for too long, as an endless loop or recursion does. */
    BUDGET;

    /** Whether the story stopped cleanly. */
    public boolean isEnding() {
        return this == END || this == DONE;
    }

    /** Whether the story broke. */
    public boolean isFailure() {
        return this == OUT_OF_CONTENT || this == ERROR || this == BUDGET;
    }
}
