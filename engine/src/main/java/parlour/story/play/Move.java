package parlour.story.play;

import org.jspecify.annotations.Nullable;
import parlour.story.run.ChoiceName;

/** An answer as a journal keeps it. */
public sealed interface Move {
    /**
     * A choice, named by what it is and never by where it stood in the list.
     *
     * @param twin which of the {@code twins} choices with this very name it was, counted from 1
     * @param question the fingerprint of the line before the choice
     * @param reply the fingerprint of the line after it
     */
    record Chose(ChoiceName name, int twin, int twins, int question, int reply) implements Move {}

    /** Text for a variable, or null where a replayed path left the variable as it was. */
    record Typed(String variable, @Nullable String text) implements Move {}
}
