package parlour.browser.regex;

import java.util.regex.MatchResult;
import org.jspecify.annotations.Nullable;

/** Where a match and its groups lie in a text. */
class Spans implements MatchResult {
    final String text;
    final int[] bounds;
    private final int groups;

    Spans(String text, int[] bounds, int groups) {
        this.text = text;
        this.bounds = bounds;
        this.groups = groups;
    }

    @Override
    public int start() {
        return start(0);
    }

    @Override
    public int start(int group) {
        return bound(2 * group);
    }

    @Override
    public int end() {
        return end(0);
    }

    @Override
    public int end(int group) {
        return bound(2 * group + 1);
    }

    @Override
    public String group() {
        return text.substring(start(), end());
    }

    @Override
    @SuppressWarnings("NullAway")
    public @Nullable String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }

    @Override
    public int groupCount() {
        return groups;
    }

    private int bound(int index) {
        if (bounds[0] < 0 || index < 0 || index / 2 > groups) {
            throw new IllegalStateException("There is no match, or no such group");
        }
        return bounds[index];
    }
}
