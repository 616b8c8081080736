package parlour.browser.regex;

import java.util.List;

/** A part of a pattern. */
sealed interface RegexNode {
    /** More repeats, or more characters, than there can be. */
    int ENDLESS = 1 << 30;

    record One(CharSet set) implements RegexNode {}

    record Sequence(List<RegexNode> terms) implements RegexNode {}

    record Either(List<RegexNode> branches) implements RegexNode {}

    record Repeat(RegexNode term, int least, int most, Appetite appetite) implements RegexNode {}

    record Capture(RegexNode term, int group) implements RegexNode {}

    /** The text of an earlier group over again. */
    record Echo(int group, boolean anyCase) implements RegexNode {}

    /** A part that is never gone back into once it has matched. */
    record Atomic(RegexNode term) implements RegexNode {}

    record Look(RegexNode term, boolean behind, boolean wanted) implements RegexNode {}

    enum Appetite {
        GREEDY,
        LAZY,
        POSSESSIVE
    }

    /** A place between characters. */
    enum Anchor implements RegexNode {
        START,
        END,
        END_OF_LAST_LINE,
        START_OF_LINE,
        END_OF_LINE,
        EDGE_OF_WORD,
        NO_EDGE_OF_WORD
    }

    /** The most characters that a term can match. */
    static int longest(RegexNode term) {
        if (term instanceof Sequence sequence) {
            return (int) Math.min(
                    ENDLESS,
                    sequence.terms().stream().mapToLong(RegexNode::longest).sum());
        } else if (term instanceof Either either) {
            return either.branches().stream().mapToInt(RegexNode::longest).max().orElse(0);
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
