package parlour.story.run;

import org.jspecify.annotations.Nullable;

/**
 * One open call and, through its caller, all those beneath it. Frames are immutable, so threads, choices and states
 * share them.
 *
 * @param depth how many frames lie beneath
 */
public record Frame(Kind kind, int returnAddress, @Nullable Frame caller, int depth, Temps temps) {
    static final Frame ROOT = new Frame(Kind.ROOT, -1, null, 0, Temps.NONE);

    /** How the frame was opened. */
    public enum Kind {
        ROOT,
        TUNNEL,
        FUNCTION
    }

    Frame call(Kind callKind, int returnTo) {
        return new Frame(callKind, returnTo, this, depth + 1, Temps.NONE);
    }

    Frame with(Temps changed) {
        return new Frame(kind, returnAddress, caller, depth, changed);
    }

    // A record's own methods would recurse through thousands of callers.

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Frame start)) {
            return false;
        }
        Frame that = start;
        for (Frame frame = this; frame != that; frame = frame.caller, that = that.caller) {
            if (frame == null || that == null || !frame.matches(that)) {
                return false;
            }
        }
        return true;
    }

    private boolean matches(Frame that) {
        return kind == that.kind && returnAddress == that.returnAddress && temps.equals(that.temps);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (Frame frame = this; frame != null; frame = frame.caller) {
            hash = 31 * (31 * hash + frame.returnAddress) + frame.temps.hashCode();
        }
        return hash;
    }

    @Override
    public String toString() {
        return kind + " frame at depth " + depth;
    }
}
