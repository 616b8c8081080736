package parlour.story.check;

import java.util.List;
import parlour.story.check.sets.SetSearch;
import parlour.story.check.slice.Key;
import parlour.story.check.slice.Lens;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.EndingName;
import parlour.story.check.turn.Ply;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Choice;
import parlour.story.run.Frame;
import parlour.story.run.State;

/**
 * A place in a game from which play can go on.
 *
 * @param arrival {@code CHOICES}, {@code TYPING}, or {@code MIDWAY} before a draw and at the very start
 * @param address of its first choice, or of where it paused
 * @param variable the slot of the variable that it asks for text for, if it does
 * @param ending what the turn's tags have named so far, if it is midway
 */
record Checkpoint(State state, Arrival arrival, int address, int variable, EndingName ending, Trail trail) {
    static final int NO_VARIABLE = -1;

    static Checkpoint start(Program program) {
        return new Checkpoint(
                State.initial(program), Arrival.MIDWAY, program.start(), NO_VARIABLE, EndingName.NONE, Trail.START);
    }

    SetSearch.Question question() {
        return new SetSearch.Question(state, arrival, variable);
    }

    /** The ways on that a lens can tell apart. */
    List<Ply> moves(Lens lens) {
        if (arrival == Arrival.CHOICES) {
            return Ply.among(state.choices());
        }
        List<String> answers =
                arrival == Arrival.TYPING ? lens.answers(state, variable).tries() : List.of();
        return answers.isEmpty()
                ? List.of(Ply.ON)
                : answers.stream().map(text -> new Ply(0, text)).toList();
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
