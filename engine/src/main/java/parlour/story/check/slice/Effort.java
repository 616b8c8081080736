package parlour.story.check.slice;

import java.util.function.BooleanSupplier;

/** Keeps an analysis within its time and memory. */
final class Effort {
    private static final int STEPS_BETWEEN_LOOKS = 4096;

    private final BooleanSupplier hasTime;
    private final long room;
    private long held;
    private int steps;

    /** The story is too big or too strange to analyse. It can still be searched, by its whole states. */
    static final class GivenUp extends RuntimeException {
        private static final long serialVersionUID = 1;

        GivenUp(String why) {
            super(why, null, false, false);
        }
    }

    Effort(BooleanSupplier hasTime, long room) {
        this.hasTime = hasTime;
        this.room = room;
    }

    /** Counts one small step of work. */
    void step() {
        if (++steps % STEPS_BETWEEN_LOOKS == 0 && !hasTime.getAsBoolean()) {
            throw new GivenUp("out of time");
        }
    }

    /** Counts a step that keeps some memory. */
    void hold(long bytes) {
        held += bytes;
        if (held > room) {
            throw new GivenUp("out of memory");
        }
        step();
    }

    long held() {
        return held;
    }
}
