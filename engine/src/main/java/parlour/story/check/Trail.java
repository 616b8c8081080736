package parlour.story.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.play.PlayPath;

/** The choices and draws that led somewhere, newest first, sharing their past with every trail that branched off. */
public final class Trail {
    static final Trail START = new Trail(null, 0, 0);

    static final int BYTES_A_STEP = 24;

    private final @Nullable Trail earlier;
    private final int value;
    private final int choices;

    private Trail(@Nullable Trail earlier, int value, int choices) {
        this.earlier = earlier;
        this.value = value;
        this.choices = choices;
    }

    /** This, then the choice at an index. */
    Trail choosing(int index) {
        return new Trail(this, index + 1, choices + 1);
    }

    /** This, then a draw with an outcome. */
    Trail drawing(int outcome) {
        return new Trail(this, outcome, choices);
    }

    /** How many choices it has. */
    public int choices() {
        return choices;
    }

    PlayPath toPath() {
        Deque<Integer> picked = new ArrayDeque<>();
        Deque<Integer> drawn = new ArrayDeque<>();
        for (Trail step = this; step.earlier != null; step = step.earlier) {
            (step.choices > step.earlier.choices ? picked : drawn).addFirst(step.value);
        }
        return new PlayPath(List.copyOf(picked), List.copyOf(drawn));
    }
}
