package parlour.browser.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes the place of {@link java.util.regex.Pattern}, which says what each method does. */
public final class BrowserPattern {
    /** {@code String.split} and its like compile their pattern at every call. */
    private static final Map<String, BrowserPattern> RECENT = new HashMap<>();

    private static final int MOST_RECENT = 500;

    final Automaton automaton;
    private final String pattern;
    private final int flags;

    private BrowserPattern(String pattern, int flags) {
        this.automaton = new Automaton(pattern, flags);
        this.pattern = pattern;
        this.flags = flags;
    }

    public static BrowserPattern compile(String pattern) {
        if (RECENT.size() > MOST_RECENT) {
            RECENT.clear();
        }
        return RECENT.computeIfAbsent(pattern, unused -> compile(pattern, 0));
    }

    public static BrowserPattern compile(String pattern, int flags) {
        return new BrowserPattern(pattern, flags);
    }

    public static boolean matches(String pattern, CharSequence text) {
        return compile(pattern).matcher(text).matches();
    }

    public static String quote(String text) {
        return "\\Q" + text.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public BrowserMatcher matcher(CharSequence text) {
        return new BrowserMatcher(this, text.toString());
    }

    public String[] split(CharSequence text) {
        return split(text, 0);
    }

    public String[] split(CharSequence input, int limit) {
        String text = input.toString();
        List<String> pieces = new ArrayList<>();
        int start = 0;
        for (BrowserMatcher gap = matcher(text); (limit <= 0 || pieces.size() < limit - 1) && gap.find(); ) {
            if (gap.end() > 0) {
                pieces.add(text.substring(start, gap.start()));
                start = gap.end();
            }
        }
        pieces.add(text.substring(start));
        while (limit == 0
                && start > 0
                && !pieces.isEmpty()
                && pieces.get(pieces.size() - 1).isEmpty()) {
            pieces.remove(pieces.size() - 1);
        }
        return pieces.toArray(new String[0]);
    }

    public Stream<String> splitAsStream(CharSequence text) {
        return Arrays.stream(split(text));
    }

    public Predicate<String> asPredicate() {
        return text -> matcher(text).find();
    }

    public Predicate<String> asMatchPredicate() {
        return text -> matcher(text).matches();
    }

    public String pattern() {
        return pattern;
    }

    public int flags() {
        return flags;
    }

    @Override
    public String toString() {
        return pattern;
    }
}
