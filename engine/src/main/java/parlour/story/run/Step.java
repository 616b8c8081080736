package parlour.story.run;

import java.util.List;
import parlour.text.Message;

/**
 * What one step of play gave.
 *
 * @param address of the instruction where it stopped
 * @param problem a plain sentence if it failed, or else empty
 */
public record Step(List<Line> lines, State state, Stop stop, int address, Message problem) {
    /** What the player may pick now; none unless the turn stopped for that. */
    public List<Choice> choices() {
        return stop == Stop.CHOICES ? state.choices() : List.of();
    }
}
