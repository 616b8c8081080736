package parlour.browser.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.browser.regex.RegexNode.Anchor;
import parlour.browser.regex.RegexNode.Appetite;

/** Reads a pattern that the JVM accepts. It refuses what it does not know, and {@code ParityTest} tries every pattern. */
final class RegexParser {
    private static final String FLAG_LETTERS = "ismu";
    private static final int[] FLAGS = {
        Pattern.CASE_INSENSITIVE, Pattern.DOTALL, Pattern.MULTILINE, Pattern.UNICODE_CASE
    };

    final Map<String, Integer> names = new HashMap<>();
    int groups;

    private final String pattern;
    private int flags;
    private int at;

    RegexParser(String pattern, int flags) {
        this.pattern = unquoted(pattern);
        this.flags = flags;
        require((flags & ~(FLAGS[0] | FLAGS[1] | FLAGS[2] | FLAGS[3])) == 0);
    }

    RegexNode whole() {
        RegexNode term = alternatives();
        require(at == pattern.length());
        return term;
    }

    private RegexNode alternatives() {
        List<RegexNode> branches = new ArrayList<>();
        do {
            List<RegexNode> terms = new ArrayList<>();
            while (at < pattern.length() && !sees("|") && !sees(")")) {
                terms.add(repeated(atom()));
            }
            branches.add(terms.size() == 1 ? terms.get(0) : new RegexNode.Sequence(terms));
        } while (takes("|"));
        return branches.size() == 1 ? branches.get(0) : new RegexNode.Either(branches);
    }

    private RegexNode repeated(RegexNode term) {
        int least = sees("+") ? 1 : 0;
        int most = sees("?") ? 1 : RegexNode.ENDLESS;
        if (takes("{")) {
            String counts = before('}');
            int comma = counts.indexOf(',');
            least = Integer.parseInt(comma < 0 ? counts : counts.substring(0, comma));
            most = counts.endsWith(",") ? RegexNode.ENDLESS : Integer.parseInt(counts.substring(comma + 1));
        } else if (!takes("*") && !takes("+") && !takes("?")) {
            return term;
        }
        return new RegexNode.Repeat(
                term, least, most, takes("+") ? Appetite.POSSESSIVE : takes("?") ? Appetite.LAZY : Appetite.GREEDY);
    }

    private RegexNode atom() {
        if (takes("(")) {
            return group();
        } else if (takes("^")) {
            return has(Pattern.MULTILINE) ? Anchor.START_OF_LINE : Anchor.START;
        } else if (takes("$")) {
            return has(Pattern.MULTILINE) ? Anchor.END_OF_LINE : Anchor.END_OF_LAST_LINE;
        } else if (takes(".")) {
            return one(has(Pattern.DOTALL) ? character -> true : character -> !CharSet.endsLine(character));
        }
        RegexNode escape = sees("\\") ? escapedTerm(pattern.charAt(at + 1)) : null;
        if (escape != null) {
            at += 2;
            return escape;
        }
        return takes("\\k<")
                ? new RegexNode.Echo(names.getOrDefault(before('>'), -1), has(Pattern.CASE_INSENSITIVE))
                : one(member(false));
    }

    private @Nullable RegexNode escapedTerm(char letter) {
        return switch (letter) {
            case 'A' -> Anchor.START;
            case 'z' -> Anchor.END;
            case 'Z' -> Anchor.END_OF_LAST_LINE;
            case 'b' -> Anchor.EDGE_OF_WORD;
            case 'B' -> Anchor.NO_EDGE_OF_WORD;
            case 'R' -> new RegexParser("\\r\\n|\\v", 0).whole();
            default ->
                letter >= '1' && letter <= '9' ? new RegexNode.Echo(letter - '0', has(Pattern.CASE_INSENSITIVE)) : null;
        };
    }

    private RegexNode group() {
        int outerFlags = flags;
        RegexNode term;
        if (takes("?=") || takes("?!") || takes("?<=") || takes("?<!")) {
            boolean wanted = pattern.charAt(at - 1) == '=';
            boolean behind = pattern.charAt(at - 2) == '<';
            term = new RegexNode.Look(alternatives(), behind, wanted);
        } else if (takes("?>")) {
            term = new RegexNode.Atomic(alternatives());
        } else if (sees("?<") || !takes("?")) {
            int group = ++groups;
            if (takes("?<")) {
                names.put(before('>'), group);
            }
            term = new RegexNode.Capture(alternatives(), group);
        } else if (setsFlagsForTheRest()) {
            return new RegexNode.Sequence(List.of());
        } else {
            term = alternatives();
        }
        require(takes(")"));
        flags = outerFlags;
        return term;
    }

    private boolean setsFlagsForTheRest() {
        for (boolean on = true; !sees(":") && !sees(")"); at++) {
            on &= !takes("-");
            int flag = FLAG_LETTERS.indexOf(pattern.charAt(at));
            require(flag >= 0);
            flags = on ? flags | FLAGS[flag] : flags & ~FLAGS[flag];
        }
        return pattern.charAt(at++) == ')';
    }

    /** A character, a class or, inside brackets, a range. */
    private IntPredicate member(boolean inBrackets) {
        char escape = sees("\\") ? pattern.charAt(at + 1) : ' ';
        if ("dDsSwWhHvVpP".indexOf(escape) >= 0) {
            at += 2;
            char letter = Character.toLowerCase(escape);
            require(letter != 'p' || takes("{"));
            IntPredicate set =
                    letter == 'p' ? CharSet.named(before('}'), has(Pattern.CASE_INSENSITIVE)) : CharSet.escaped(letter);
            return letter == escape ? set : set.negate();
        } else if (takes("[")) {
            boolean negated = takes("^");
            IntPredicate set = union();
            while (takes("&&")) {
                set = set.and(union());
            }
            require(takes("]"));
            return negated ? set.negate() : set;
        }
        int first = literal();
        int last = inBrackets && !sees("-]") && !sees("-[") && takes("-") ? literal() : first;
        IntPredicate range = character -> character >= first && character <= last;
        int folded = has(Pattern.UNICODE_CASE) ? Character.MAX_CODE_POINT : 127;
        return !has(Pattern.CASE_INSENSITIVE)
                ? range
                : range.or(c ->
                        c <= folded && (range.test(Character.toUpperCase(c)) || range.test(Character.toLowerCase(c))));
    }

    private IntPredicate union() {
        IntPredicate set = member(true);
        while (!sees("]") && !sees("&&")) {
            set = set.or(member(true));
        }
        return set;
    }

    private int literal() {
        if (takes("\\x{")) {
            return Integer.parseInt(before('}'), 16);
        } else if (takes("\\x") || takes("\\u")) {
            int start = at;
            at += pattern.charAt(at - 1) == 'x' ? 2 : 4;
            return Integer.parseInt(pattern.substring(start, at), 16);
        }
        boolean escaped = takes("\\");
        int character = pattern.codePointAt(at);
        at += Character.charCount(character);
        if (escaped && character < 128 && Character.isLetterOrDigit(character)) {
            require("tnrfae".indexOf(character) >= 0);
            return "\t\n\r\f\7\33".charAt("tnrfae".indexOf(character));
        }
        return character;
    }

    /** The pattern with each character between {@code \Q} and {@code \E} escaped by itself. */
    private static String unquoted(String pattern) {
        StringBuilder plain = new StringBuilder();
        boolean quoting = false;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith(quoting ? "\\E" : "\\Q", at)) {
                quoting = !quoting;
                at++;
            } else if (quoting) {
                plain.append(c < 128 && !Character.isLetterOrDigit(c) ? "\\" : "")
                        .append(c);
            } else {
                plain.append(pattern, at, c == '\\' ? ++at + 1 : at + 1);
            }
        }
        return plain.toString();
    }

    private static RegexNode one(IntPredicate members) {
        return new RegexNode.One(new CharSet(members));
    }

    private String before(char closer) {
        int start = at;
        at = pattern.indexOf(closer, at) + 1;
        return pattern.substring(start, at - 1);
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }

    private boolean sees(String text) {
        return pattern.startsWith(text, at);
    }

    private boolean takes(String text) {
        boolean seen = sees(text);
        at += seen ? text.length() : 0;
        return seen;
    }

    private void require(boolean known) {
        if (!known) {
            throw new IllegalArgumentException("The browser cannot read the pattern " + pattern + " at " + at);
        }
    }
}
