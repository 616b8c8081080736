package parlour.story.check;

import java.util.List;
import parlour.story.check.slice.Key;
import parlour.story.play.Ending;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Choice;
import parlour.story.run.Frame;
import parlour.story.run.State;
import parlour.story.run.Stop;

/**
 * A place in a game from which play can go on.
 *
 * @param stop {@code CHOICES}, {@code DRAW}, or {@code PAUSED} for a request for text and for the very start
 * @param address of its first choice, or of where it paused
 * @param ending what the turn's tags have named so far, if it paused before a draw
 */
record Checkpoint(State state, Stop stop, int address, Ending ending, Trail trail) {
    static Checkpoint start(Program program) {
        return new Checkpoint(State.initial(program), Stop.PAUSED, program.start(), Ending.UNNAMED, Trail.START);
    }

    /** How many ways on there are, before any dice are rolled. */
    int moves() {
        return stop == Stop.CHOICES ? state.choices().size() : 1;
    }

    /** Roughly how much memory it takes, if it shares nothing with others. */
    long bytes(Program program) {
        int globals = program.globals().size();
        long bytes = 320 + 8L * globals + 4L * (program.counters().size() + program.timedCounters());
        for (int slot = 0; slot < globals; slot++) {
            bytes += Key.weight(state.global(slot));
        }
        for (Value value : state.stack()) {
            bytes += 16 + Key.weight(value);
        }
        List<Choice> choices = state.choices();
        for (Choice choice : choices) {
            bytes += 96 + choice.text().length();
        }
        Frame frame = choices.isEmpty()
                ? state.threads().get(0).frame()
                : choices.get(0).frame();
        for (; frame != null; frame = frame.caller()) {
            bytes += 32;
            for (int index = 0; index < frame.temps().size(); index++) {
                bytes += 24 + Key.weight(frame.temps().value(index));
            }
        }
        return bytes;
    }
}
