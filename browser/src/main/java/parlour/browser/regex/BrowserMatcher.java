package parlour.browser.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@link java.util.regex.Matcher}, which says what each method does. */
public final class BrowserMatcher extends Spans {
    private final BrowserPattern pattern;
    private final Backtracker tracker;
    private int searchFrom;
    private int appended;

    BrowserMatcher(BrowserPattern pattern, String text) {
        this(pattern, new Backtracker(pattern.automaton, text));
    }

    private BrowserMatcher(BrowserPattern pattern, Backtracker tracker) {
        super(tracker.text, tracker.registers, pattern.automaton.groups);
        this.pattern = pattern;
        this.tracker = tracker;
        bounds[0] = Backtracker.FAILED;
    }

    public static String quoteReplacement(String text) {
        return text.replace("\\", "\\\\").replace("$", "\\$");
    }

    public BrowserPattern pattern() {
        return pattern;
    }

    public BrowserMatcher reset() {
        return region(0, text.length());
    }

    public BrowserMatcher region(int start, int end) {
        if (start < 0 || start > end || end > text.length()) {
            throw new IndexOutOfBoundsException("No region from " + start + " to " + end);
        }
        tracker.from = start;
        tracker.to = end;
        searchFrom = start;
        appended = 0;
        bounds[0] = Backtracker.FAILED;
        return this;
    }

    public BrowserMatcher useTransparentBounds(boolean transparent) {
        tracker.transparent = transparent;
        return this;
    }

    public BrowserMatcher useAnchoringBounds(boolean anchoring) {
        tracker.anchoring = anchoring;
        return this;
    }

    public boolean matches() {
        return matches(tracker.from, tracker.to);
    }

    public boolean lookingAt() {
        return matches(tracker.from, Backtracker.ANYWHERE);
    }

    public boolean find(int start) {
        reset().searchFrom = start;
        return find();
    }

    public boolean find() {
        bounds[0] = Backtracker.FAILED;
        for (int at = searchFrom;
                at <= tracker.to;
                at += at < tracker.to ? Character.charCount(text.codePointAt(at)) : 1) {
            if (matches(at, Backtracker.ANYWHERE)) {
                return true;
            }
        }
        return false;
    }

    public Stream<MatchResult> results() {
        List<MatchResult> results = new ArrayList<>();
        while (find()) {
            results.add(toMatchResult());
        }
        return results.stream();
    }

    public MatchResult toMatchResult() {
        return new Spans(text, bounds.clone(), groupCount());
    }

    public @Nullable String group(String name) {
        return group(number(name));
    }

    public int start(String name) {
        return start(number(name));
    }

    public int end(String name) {
        return end(number(name));
    }

    public String replaceAll(String replacement) {
        return replaceAll(found -> replacement);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        StringBuilder replaced = new StringBuilder();
        for (reset(); find(); ) {
            appendReplacement(replaced, replacer.apply(this));
        }
        return appended == 0 && replaced.isEmpty() ? text : appendTail(replaced).toString();
    }

    public String replaceFirst(String replacement) {
        StringBuilder replaced = new StringBuilder();
        return reset().find()
                ? appendReplacement(replaced, replacement).appendTail(replaced).toString()
                : text;
    }

    public BrowserMatcher appendReplacement(StringBuilder out, String replacement) {
        out.append(text, appended, start());
        appended = end();
        for (int at = 0; at < replacement.length(); at++) {
            char c = replacement.charAt(at);
            if (c != '$') {
                out.append(c == '\\' ? replacement.charAt(++at) : c);
            } else if (replacement.charAt(++at) == '{') {
                String name = replacement.substring(at + 1, replacement.indexOf('}', at));
                out.append(Objects.requireNonNullElse(group(name), ""));
                at += name.length() + 1;
            } else {
                int group = replacement.charAt(at) - '0';
                while (at + 1 < replacement.length()
                        && Character.isDigit(replacement.charAt(at + 1))
                        && group * 10 + replacement.charAt(at + 1) - '0' <= groupCount()) {
                    group = group * 10 + replacement.charAt(++at) - '0';
                }
                out.append(Objects.requireNonNullElse(group(group), ""));
            }
        }
        return this;
    }

    public StringBuilder appendTail(StringBuilder out) {
        return out.append(text, appended, text.length());
    }

    private boolean matches(int start, int end) {
        boolean found = tracker.matches(start, end);
        if (found) {
            searchFrom = Math.max(end(), start + 1);
        }
        return found;
    }

    private int number(String name) {
        return pattern.automaton.names.getOrDefault(name, -1);
    }
}
