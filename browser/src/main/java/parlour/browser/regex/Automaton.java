package parlour.browser.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import parlour.browser.regex.RegexNode.Appetite;

/** A pattern as linked steps, for a {@link Backtracker} to follow. */
final class Automaton {
    /** What a step does. */
    enum Kind {
        /** Takes between its least and most characters of a set, and may give them back one by one. */
        TAKE,
        /** Goes to the next step, and to the other if that fails. */
        FORK,
        /** Notes the position in a register. */
        NOTE,
        /** Ends a group, whose start is in a register. */
        CAPTURE,
        /** Ends a round of a loop. Goes to the other step if the round took nothing. */
        ROUND,
        ECHO,
        ANCHOR,
        /** Matches the other steps by themselves, and carries on from their end. */
        ATOMIC,
        LOOK_AHEAD,
        LOOK_BEHIND,
        ACCEPT
    }

    /** One step. Its kind says which of the fields it uses. */
    @SuppressWarnings("NullAway.Init")
    static final class Link {
        Kind kind;
        Link next;
        Link other;
        CharSet set;
        RegexNode.Anchor anchor;
        int least;
        int most;
        int register;
        int group;

        /** Whether a TAKE gives back, an ECHO ignores case, or a look must find its match. */
        boolean flag;
    }

    final Link start;
    final int groups;
    final Map<String, Integer> names;

    /** The start and end of each group come first. */
    int registers;

    Automaton(String pattern, int flags) {
        RegexParser parser = new RegexParser(pattern, flags);
        RegexNode whole = parser.whole();
        groups = parser.groups;
        names = parser.names;
        registers = 2 * groups + 2;
        start = alone(whole);
    }

    private Link alone(RegexNode term) {
        Link accept = new Link();
        accept.kind = Kind.ACCEPT;
        return steps(term, accept);
    }

    /** The first of the steps that match a term and then go on to another step. */
    private Link steps(RegexNode term, Link next) {
        Link link = link(Kind.ANCHOR, next);
        if (term instanceof RegexNode.One one) {
            return take(one, 1, 1, false, next);
        } else if (term instanceof RegexNode.Repeat repeat) {
            return repeat(repeat, next);
        } else if (term instanceof RegexNode.Sequence sequence) {
            link = next;
            for (int i = sequence.terms().size() - 1; i >= 0; i--) {
                link = steps(sequence.terms().get(i), link);
            }
        } else if (term instanceof RegexNode.Either either) {
            List<RegexNode> left = new ArrayList<>(either.branches());
            for (link = steps(left.remove(left.size() - 1), next); !left.isEmpty(); ) {
                link = fork(steps(left.remove(left.size() - 1), next), link);
            }
        } else if (term instanceof RegexNode.Capture capture) {
            link.kind = Kind.CAPTURE;
            link.group = capture.group();
            return noted(capture.term(), link);
        } else if (term instanceof RegexNode.Echo echo) {
            link.kind = Kind.ECHO;
            link.group = echo.group();
            link.flag = echo.anyCase();
        } else if (term instanceof RegexNode.Atomic atomic) {
            link.kind = Kind.ATOMIC;
            link.other = alone(atomic.term());
        } else if (term instanceof RegexNode.Look look) {
            link.kind = look.behind() ? Kind.LOOK_BEHIND : Kind.LOOK_AHEAD;
            link.other = alone(look.term());
            link.most = RegexNode.longest(look.term());
            link.flag = look.wanted();
        } else {
            link.anchor = (RegexNode.Anchor) term;
        }
        return link;
    }

    private Link repeat(RegexNode.Repeat repeat, Link next) {
        boolean lazy = repeat.appetite() == Appetite.LAZY;
        if (repeat.term() instanceof RegexNode.One one && !lazy) {
            return take(one, repeat.least(), repeat.most(), repeat.appetite() == Appetite.GREEDY, next);
        } else if (repeat.appetite() == Appetite.POSSESSIVE) {
            RegexNode round = new RegexNode.Atomic(repeat.term());
            return steps(
                    new RegexNode.Atomic(new RegexNode.Repeat(round, repeat.least(), repeat.most(), Appetite.GREEDY)),
                    next);
        }
        Link rest = next;
        boolean endless = repeat.most() == RegexNode.ENDLESS;
        for (int spare = endless ? 1 : repeat.most() - repeat.least(); spare > 0; spare--) {
            Link end = link(Kind.ROUND, rest);
            end.other = next;
            Link round = noted(repeat.term(), end);
            rest = lazy ? fork(next, round) : fork(round, next);
            end.next = endless ? rest : end.next;
        }
        for (int round = 0; round < repeat.least(); round++) {
            rest = steps(repeat.term(), rest);
        }
        return rest;
    }

    /** The steps of a term, whose start is noted for the step that ends it. */
    private Link noted(RegexNode term, Link end) {
        end.register = registers++;
        Link note = link(Kind.NOTE, steps(term, end));
        note.register = end.register;
        return note;
    }

    private static Link take(RegexNode.One one, int least, int most, boolean givesBack, Link next) {
        Link take = link(Kind.TAKE, next);
        take.set = one.set();
        take.least = least;
        take.most = most;
        take.flag = givesBack;
        return take;
    }

    private static Link fork(Link first, Link second) {
        Link fork = link(Kind.FORK, first);
        fork.other = second;
        return fork;
    }

    private static Link link(Kind kind, Link next) {
        Link link = new Link();
        link.kind = kind;
        link.next = next;
        return link;
    }
}
