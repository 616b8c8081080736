package parlour.story.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Value;

/**
 * The unfinished business of a state: all that says how play can go on from it.
 *
 * @param threads the running one last; none unless the turn was paused
 * @param draw what the turn was paused before, if it was a draw
 */
record Pending(
        List<Value> stack,
        List<Choice> choices,
        List<Choice> fallbacks,
        List<Strand> threads,
        @Nullable Draw draw) {
    static final Pending NOTHING = new Pending(List.of(), List.of(), List.of(), List.of(), null);
}
