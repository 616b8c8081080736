package parlour.story.check.graph;

import java.util.function.BooleanSupplier;

/** Keeps an analysis within its time and memory. */
public final class Effort {
    private static final int STEPS_BETWEEN_LOOKS = 512;

    private final BooleanSupplier hasTime;
    private final long room;
    private long held;
    private int steps;

    /** The story is too big or too strange for this way of studying it. A plainer way may still serve. */
    public static final class GivenUp extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** @param why for whoever debugs it */
        public GivenUp(String why) {
            super(why, null, false, false);
        }
    }

    /** @param room the most memory that it may hold */
    public Effort(BooleanSupplier hasTime, long room) {
        this.hasTime = hasTime;
        this.room = room;
    }

    /** Counts one small step of work. */
    public void step() {
        if (++steps % STEPS_BETWEEN_LOOKS == 0) {
            checkTime();
        }
    }

    /** Counts a step that may be long. */
    public void checkTime() {
        if (!hasTime.getAsBoolean()) {
            throw new GivenUp("out of time");
        }
    }

    /** Counts a step that keeps some memory. */
    public void hold(long bytes) {
        held += bytes;
        if (held > room) {
            throw new GivenUp("out of memory");
        }
        step();
    }

    /** How much memory it holds. */
    public long held() {
        return held;
    }
}
