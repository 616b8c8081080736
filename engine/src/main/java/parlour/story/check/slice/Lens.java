package parlour.story.check.slice;

import java.util.BitSet;
import parlour.story.run.Choice;
import parlour.story.run.State;

/** A way of looking at states, under which two that look alike have the same futures. */
public sealed interface Lens permits SlicedLens, PlainLens {
    /** Writes how a state looks. */
    void describe(State state, Key key);

    /** Writes how a state looks once one of its choices has been picked. */
    void describe(State state, Choice picked, Key key);

    /** Whether the outcome of the draw at an address can matter. */
    boolean steers(int drawAddress);

    /** Whether a turn can be stopped at an address and taken up again, to the same end. */
    boolean mayStopAt(int address);

    /** What is worth typing into a global variable, in a state that is paused for text. */
    Answers answers(State state, int slot);

    /**
     * The addresses that some state might play, though a finished search that played only some others never showed
     * their text. They lie within conditions that the search came to and that this lens does not heed.
     */
    BitSet overlooked(BitSet played);

    /** How many conditions it heeds. Of two lenses for nested sets of text, equal numbers mean equal views. */
    int conditions();

    /** Roughly how much memory it takes. */
    long bytes();
}
