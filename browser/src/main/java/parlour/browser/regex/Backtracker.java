package parlour.browser.regex;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import parlour.browser.regex.Automaton.Link;

/** Follows an automaton through a text. What is left to try is on a list, so a long text needs no deep stack. */
final class Backtracker {
    static final int FAILED = -1;
    static final int ANYWHERE = -1;

    /** A step to try from each position down to a lowest one; or, with no step, a register and the value to put back. */
    private record Retry(
            @Nullable Link link,
            int position,
            int lowest,
            @Nullable Retry earlier) {}

    final String text;
    final int[] registers;
    int from;
    int to;
    boolean transparent;
    boolean anchoring = true;

    private final Link start;
    private @Nullable Retry retries;

    Backtracker(Automaton automaton, String text) {
        this.text = text;
        this.start = automaton.start;
        this.registers = new int[automaton.registers];
        this.to = text.length();
    }

    /** Whether the pattern matches from a position to an end, or to {@link #ANYWHERE}. The registers then say how. */
    boolean matches(int position, int end) {
        Arrays.fill(registers, -1);
        retries = null;
        registers[1] = run(start, position, end);
        registers[0] = registers[1] == FAILED ? FAILED : position;
        return registers[1] != FAILED;
    }

    private int run(Link first, int position, int end) {
        Retry outer = retries;
        Link link = first;
        int at = position;
        while (link.kind != Automaton.Kind.ACCEPT || (end != ANYWHERE && at != end)) {
            boolean leavesLoop = link.kind == Automaton.Kind.ROUND && registers[link.register] == at;
            at = step(link, at);
            link = leavesLoop ? link.other : link.next;
            while (at == FAILED) {
                Retry retry = retries;
                if (retry == null || isSame(retry, outer)) {
                    return FAILED;
                }
                retries = retry.earlier;
                if (retry.link == null) {
                    registers[retry.position] = retry.lowest;
                } else {
                    link = retry.link;
                    at = retry.position;
                    giveBack(link, at, retry.lowest);
                }
            }
        }
        // As on the JVM, groups that were captured in here stay so whatever happens afterwards.
        retries = outer;
        return at;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(Retry one, @Nullable Retry other) {
        return one == other;
    }

    /** The position after a step. */
    private int step(Link link, int at) {
        switch (link.kind) {
            case TAKE -> {
                return take(link, at);
            }
            case FORK -> retries = new Retry(link.other, at, at, retries);
            case NOTE -> set(link.register, at);
            case CAPTURE -> {
                set(2 * link.group, registers[link.register]);
                set(2 * link.group + 1, at);
            }
            case ECHO -> {
                int earlier = registers[2 * link.group];
                int length = registers[2 * link.group + 1] - earlier;
                return earlier >= 0 && at + length <= to && text.regionMatches(link.flag, at, text, earlier, length)
                        ? at + length
                        : FAILED;
            }
            case ATOMIC -> {
                return run(link.other, at, ANYWHERE);
            }
            case ANCHOR -> {
                return isAt(link.anchor, at) ? at : FAILED;
            }
            case LOOK_AHEAD, LOOK_BEHIND -> {
                return looks(link, at) == link.flag ? at : FAILED;
            }
            case ACCEPT -> {
                // It is reached only at the wrong end.
                return FAILED;
            }
            case ROUND -> {}
        }
        return at;
    }

    /** Whether a look finds its match. Transparent bounds are lifted while it looks. */
    private boolean looks(Link link, int at) {
        int outerFrom = from;
        int outerTo = to;
        boolean found = false;
        if (link.kind == Automaton.Kind.LOOK_AHEAD) {
            to = transparent ? text.length() : to;
            found = run(link.other, at, ANYWHERE) != FAILED;
        } else {
            from = transparent ? 0 : from;
            for (int back = at; !found && back >= Math.max(from, at - link.most); back--) {
                found = run(link.other, back, at) != FAILED;
            }
        }
        from = outerFrom;
        to = outerTo;
        return found;
    }

    private int take(Link link, int position) {
        int at = position;
        int lowest = position;
        int count = 0;
        while (count < link.most && at < to) {
            int character = text.codePointAt(at);
            int after = at + Character.charCount(character);
            if (after > to || !link.set.has(character)) {
                break;
            }
            at = after;
            lowest = ++count <= link.least ? at : lowest;
        }
        if (link.flag) {
            giveBack(link.next, at, lowest);
        }
        return count < link.least ? FAILED : at;
    }

    private void giveBack(Link next, int at, int lowest) {
        if (at > lowest) {
            retries = new Retry(
                    next, Math.max(lowest, at - Character.charCount(text.codePointBefore(at))), lowest, retries);
        }
    }

    private void set(int register, int value) {
        retries = new Retry(null, register, registers[register], retries);
        registers[register] = value;
    }

    private boolean isAt(RegexNode.Anchor anchor, int at) {
        int first = transparent ? 0 : from;
        int last = transparent ? text.length() : to;
        int opening = anchoring ? from : 0;
        int closing = anchoring ? to : text.length();
        boolean splitsLineEnd = at > 0 && text.startsWith("\r\n", at - 1);
        return switch (anchor) {
            case START -> at == opening;
            case END -> at == closing;
            case START_OF_LINE ->
                at != closing && (at <= opening || (CharSet.endsLine(text.charAt(at - 1)) && !splitsLineEnd));
            case END_OF_LINE -> at >= closing || (CharSet.endsLine(text.charAt(at)) && !splitsLineEnd);
            case END_OF_LAST_LINE ->
                at >= closing
                        || (closing - at == (text.startsWith("\r\n", at) && closing - at > 1 ? 2 : 1)
                                && CharSet.endsLine(text.charAt(at))
                                && !splitsLineEnd);
            case EDGE_OF_WORD, NO_EDGE_OF_WORD -> {
                boolean before = at > first && isOfWord(at - Character.charCount(text.codePointBefore(at)), first);
                yield (before != (at < last && isOfWord(at, first))) == (anchor == RegexNode.Anchor.EDGE_OF_WORD);
            }
        };
    }

    /** An accent counts as part of the letter or digit that it follows. */
    private boolean isOfWord(int at, int first) {
        int base = at;
        while (base > first && Character.getType(text.codePointAt(base)) == Character.NON_SPACING_MARK) {
            base--;
        }
        return text.charAt(at) == '_' || Character.isLetterOrDigit(text.codePointAt(base));
    }
}
