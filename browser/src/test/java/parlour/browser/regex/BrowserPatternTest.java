package parlour.browser.regex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JVM's own regular expressions are the oracle. */
class BrowserPatternTest {
    private static final int PATTERNS = Integer.getInteger("patterns", 4_000);

    private final Random random = new Random(1);

    @Test
    void randomPatternsMatchAsOnTheJvm() {
        int tried = 0;
        while (tried < PATTERNS) {
            String written = pick("", "", "", "(?i)", "(?m)", "(?s)", "(?iu)") + alternatives(2, true);
            Pattern java;
            try {
                java = Pattern.compile(written);
            } catch (PatternSyntaxException unsound) {
                continue;
            }
            BrowserPattern ours = BrowserPattern.compile(written);
            for (int texts = 0; texts < 10; texts++) {
                compare(java, ours, text());
            }
            tried++;
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\\p{L}",
                "\\P{Lu}",
                "\\p{M}",
                "\\p{N}",
                "\\p{S}",
                "\\p{P}",
                "\\p{Z}",
                "\\p{Cf}",
                "\\p{Punct}",
                "\\p{Cntrl}",
                "\\h",
                "\\V",
                "\\s",
                "\\W",
                ".",
                "[^\\p{L}&&[^a-f]]",
                "(?i)\\p{Ll}",
                "[\\x{1F600}-\\x{1F64F}\\xA0\\u2028\\t]"
            })
    void aClassHasTheSameMembers(String written) {
        Pattern java = Pattern.compile(written);
        BrowserPattern ours = BrowserPattern.compile(written);
        for (int character = 0; character < 0x20000; character += character < 0x3100 ? 1 : 7) {
            String text = Character.toString(character);
            if (ours.matcher(text).matches() != java.matcher(text).matches()) {
                throw new AssertionError(written + " differs at " + Integer.toHexString(character));
            }
        }
    }

    @Test
    void groupsAreNamedEchoedAndReplaced() {
        String written = "(?<first>\\w)\\k<first>(x)?\\1" + BrowserPattern.quote("\\E.*");
        String text = "1 aaa\\E.* bbxb\\E.* ccc\\E..";
        String replacement = "<${first}$2$10" + BrowserMatcher.quoteReplacement("$\\") + ">";

        assertThat(BrowserPattern.compile(written).matcher(text).replaceAll(replacement))
                .isEqualTo(Pattern.compile(written).matcher(text).replaceAll(replacement))
                .isEqualTo("1 <aa0$\\> <bxb0$\\> ccc\\E..");
    }

    @Test
    void aLongTextNeedsNoDeepStack() {
        assertThat(BrowserPattern.matches("(?:a|(b))*c", "ab".repeat(200_000) + "c"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\\G", "\\X", "(?x)a", "\\p{IsGreek}", "\\cA"})
    void whatIsNotKnownIsRefused(String written) {
        assertThatThrownBy(() -> BrowserPattern.compile(written)).isInstanceOf(IllegalArgumentException.class);
    }

    private void compare(Pattern java, BrowserPattern ours, String text) {
        int from = random.nextInt(3) == 0 ? random.nextInt(text.length() + 1) : 0;
        int to = random.nextInt(3) == 0 ? from + random.nextInt(text.length() - from + 1) : text.length();
        boolean transparent = random.nextBoolean();
        int limit = random.nextInt(4) - 1;
        Matcher theirs = java.matcher(text).region(from, to).useTransparentBounds(transparent);
        BrowserMatcher mine = ours.matcher(text).region(from, to).useTransparentBounds(transparent);

        assertThat(List.of(
                        spans(mine.results().toList()),
                        mine.matches(),
                        mine.lookingAt(),
                        mine.replaceAll("<$0>"),
                        mine.replaceFirst("-"),
                        List.of(ours.split(text, limit))))
                .as("%s in \"%s\" from %d to %d, transparent: %s", java, text, from, to, transparent)
                .isEqualTo(List.of(
                        spans(theirs.results().toList()),
                        theirs.matches(),
                        theirs.lookingAt(),
                        theirs.replaceAll("<$0>"),
                        theirs.replaceFirst("-"),
                        List.of(java.split(text, limit))));
    }

    private static List<String> spans(List<MatchResult> matches) {
        List<String> spans = new ArrayList<>();
        for (MatchResult match : matches) {
            for (int group = 0; group <= match.groupCount(); group++) {
                spans.add(match.start(group) + "-" + match.end(group));
            }
        }
        return spans;
    }

    private String alternatives(int depth, boolean mayCapture) {
        StringBuilder terms = new StringBuilder();
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            terms.append(term(depth, mayCapture));
        }
        return terms + (random.nextInt(4) == 0 ? "|" + alternatives(depth, mayCapture) : "");
    }

    // The JVM can leave a group with what it took on a path that failed, if the group is in a loop, a look or an atom.
    private String term(int depth, boolean mayCapture) {
        int kind = random.nextInt(depth == 0 ? 6 : 10);
        String repeat = random.nextBoolean()
                ? ""
                : pick("*", "+", "?", "{2}", "{1,2}", "{0,2}", "{2,}") + pick("", "", "+", "?");
        return switch (kind) {
            case 0 ->
                pick("^", "$", "\\b", "\\B", "\\z", "\\Z", "\\A", "(?<=a)", "(?<![ab]|^-)", "(?<=\\w{1,2})", "(?>\\R)");
            case 6 -> pick("(?=", "(?!", "(?>") + alternatives(depth - 1, false) + ")";
            case 7 -> (mayCapture ? "(" : "(?i:") + alternatives(depth - 1, mayCapture) + ")";
            case 8, 9 ->
                "(?:" + character() + alternatives(depth - 1, false).replace("|", "|" + character()) + ")" + repeat;
            default -> character() + repeat;
        };
    }

    private String character() {
        return pick("a", "a", "b", "-", "[ab]", "[^a]", "[]a-c-]", "\\w", "\\s", "\\h", ".", "\\p{L}", "é", "\\n");
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        for (int length = random.nextInt(9); length > 0; length--) {
            text.append(pick("a", "a", "a", "b", "b", "A", "-", " ", "é", "É", "\u0301", "_", "\n", "\r\n"));
        }
        return text.toString();
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
