package parlour.story.run;

import parlour.story.program.StoryFault;
import parlour.story.program.Value;
import parlour.text.Message;

/** The limits on one turn, which stop a story that would otherwise never stop. */
final class TurnLimits {
    static final int STEPS = 5_000_000;
    static final int CALL_DEPTH = 10_000;
    static final int OUTPUT = 1 << 20;

    /** How many characters or items can be copied in about the time of one step. */
    private static final int COPIES_PER_STEP = 16;

    private final int steps;
    private long left;

    TurnLimits(int steps) {
        this.steps = steps;
        this.left = steps;
    }

    long spent() {
        return steps - left;
    }

    void spend(long cost) {
        left -= cost;
        if (left < 0) {
            throw StoryFault.overBudget(Message.of("run.tooManySteps", steps));
        }
    }

    /** Charges for work that grows with a size, so that a few steps on huge values cannot take long either. */
    void spendOnCopying(long size) {
        spend(size / COPIES_PER_STEP);
    }

    /** Charges for going through a string or a list. */
    void spendOn(Value value) {
        if (value instanceof Value.Text text) {
            requireRoom(text.text().length());
            spendOnCopying(text.text().length());
        } else if (value instanceof Value.Items list) {
            spend(list.items().size() / 4);
        }
    }

    /** Charges for the worst that looking for one string in another can take. */
    void spendOnSearch(Value within, Value wanted) {
        if (within instanceof Value.Text text && wanted instanceof Value.Text part) {
            spendOnCopying((long) text.text().length() * part.text().length() / COPIES_PER_STEP);
        }
    }

    static void requireRoom(int characters) {
        if (characters > OUTPUT) {
            throw StoryFault.overBudget(Message.of("run.tooMuchText", OUTPUT >> 20));
        }
    }

    static void requireDepth(int depth) {
        if (depth > CALL_DEPTH) {
            throw StoryFault.overBudget(Message.of("run.tooDeep", CALL_DEPTH));
        }
    }
}
