package parlour.story.run;

import parlour.story.program.Value;

/** Looks over the machine's shoulder for a search, which needs to know more of a turn than what it said. */
public interface Probe {
    /** What can be seen of a turn in progress. */
    interface Registers {
        /** The value that lies beneath so many others on the stack, or {@link Value#NOTHING} if there is none. */
        Value operand(int beneath);

        /** The global variable in a slot. */
        Value global(int slot);

        /** The temporary variable in a slot, or what it refers to. */
        Value temp(int slot);

        /** Whether the turn has offered any choice so far. */
        boolean hasOffers();

        /** The slot of the global variable that a temporary one stands for, or -1. */
        int globalBehind(int tempSlot);

        /** Whether a state could hold the turn as it stands: no string, choice or tagged line is half made. */
        boolean canStop();

        /** The greatest share that the turn has spent of any of its limits. */
        double spent();
    }

    /**
     * Is told that the instruction at an address is next, and says whether to stop there with {@link Stop#PROBED}. It
     * may say so only if the turn {@linkplain Registers#canStop can stop}.
     */
    boolean stopsBefore(int address, Registers registers);

    /** What to show for a value that is printed inside a tag. */
    String inTag(int address, Value value);
}
