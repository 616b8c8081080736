package parlour.story.check;

/** How a check learns that its time is up. The engine has no clock of its own. */
@FunctionalInterface
public interface Timekeeper {
    /** Nanoseconds since some fixed moment. */
    long nanoTime();

    /** Whether the check should stop now, whatever time is left. */
    default boolean callsTime() {
        return false;
    }
}
