package parlour.browser.regex;

import java.util.List;

/** A part of a pattern. */
sealed interface Term {
    /** More repeats, or more characters, than there can be. */
    int ENDLESS = 1 << 30;

    record One(CharSet set) implements Term {}

    record Sequence(List<Term> terms) implements Term {}

    record Either(List<Term> branches) implements Term {}

    record Repeat(Term term, int least, int most, Appetite appetite) implements Term {}

    record Capture(Term term, int group) implements Term {}

    /** The text of an earlier group over again. */
    record Echo(int group, boolean anyCase) implements Term {}

    /** A part that is never gone back into once it has matched. */
    record Atomic(Term term) implements Term {}

    record Look(Term term, boolean behind, boolean wanted) implements Term {}

    enum Appetite {
        GREEDY,
        LAZY,
        POSSESSIVE
    }

    /** A place between characters. */
    enum Anchor implements Term {
        START,
        END,
        END_OF_LAST_LINE,
        START_OF_LINE,
        END_OF_LINE,
        EDGE_OF_WORD,
        NO_EDGE_OF_WORD
    }

    /** The most characters that a term can match. */
    static int longest(Term term) {
        if (term instanceof Sequence sequence) {
            return (int) Math.min(
                    ENDLESS, sequence.terms().stream().mapToLong(Term::longest).sum());
        } else if (term instanceof Either either) {
            return either.branches().stream().mapToInt(Term::longest).max().orElse(0);
        } else if (term instanceof Repeat repeat) {
            return (int) Math.min(ENDLESS, (long) longest(repeat.term()) * repeat.most());
        } else if (term instanceof Capture capture) {
            return longest(capture.term());
        } else if (term instanceof Atomic atomic) {
            return longest(atomic.term());
        }
        return term instanceof One ? 1 : term instanceof Echo ? ENDLESS : 0;
    }
}
