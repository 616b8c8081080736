package parlour.story.check.slice;

import java.util.BitSet;
import parlour.story.run.Choice;
import parlour.story.run.State;
import parlour.story.run.StateWriter;

/** Sees the whole of every state, for a story that could not be analysed. */
final class PlainLens implements Lens {
    private final Tags tags;

    PlainLens(Tags tags) {
        this.tags = tags;
    }

    @Override
    public void describe(State state, Key key) {
        for (byte part : StateWriter.bytes(state)) {
            key.number(Byte.toUnsignedInt(part));
        }
    }

    @Override
    public void describe(State state, Choice picked, Key key) {
        key.number(state.choices().indexOf(picked));
        describe(state, key);
    }

    @Override
    public boolean steers(int drawAddress) {
        return true;
    }

    @Override
    public boolean mayStopAt(int address) {
        return tags.pausing().isEmpty();
    }

    @Override
    public Answers answers(State state, int slot) {
        return Answers.GUESSES;
    }

    @Override
    public BitSet overlooked(BitSet played) {
        return new BitSet();
    }

    @Override
    public int conditions() {
        return Integer.MAX_VALUE;
    }

    @Override
    public long bytes() {
        return 0;
    }
}
