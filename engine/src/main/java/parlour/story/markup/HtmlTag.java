package parlour.story.markup;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An opening or closing tag as it is written in a line.
 *
 * @param name in lower case, as are the attributes' names
 * @param end the place just after it
 */
public record HtmlTag(String name, boolean closes, Map<String, String> attributes, int end) {
    /** The tag at a "less than" sign, if there is one. Every attribute needs a value, so "a <b and c> d" is text. */
    static @Nullable HtmlTag at(String line, int bracket) {
        return read(line, bracket, false);
    }

    /** As {@link #at}, but as forgiving as a browser, for text that was written for one. */
    public static Optional<HtmlTag> inPage(String page, int bracket) {
        return Optional.ofNullable(read(page, bracket, true));
    }

    /** Where this tag's closing tag starts, or else the end of the page. */
    public int closedAt(String page) {
        int at = page.indexOf("</", end);
        while (at >= 0 && !page.regionMatches(true, at + 2, name, 0, name.length())) {
            at = page.indexOf("</", at + 2);
        }
        return at < 0 ? page.length() : at;
    }

    private static @Nullable HtmlTag read(String line, int bracket, boolean forgiving) {
        // A tag never holds another bracket, which keeps a line of unclosed ones quick to read.
        int limit = line.indexOf('<', bracket + 1);
        String text = line.substring(bracket, limit < 0 ? line.length() : limit);
        boolean closes = text.startsWith("</");
        int start = closes ? 2 : 1;
        int at = afterName(text, start);
        if (at == start || !Character.isLetter(text.charAt(start))) {
            return null;
        }
        String name = text.substring(start, at).toLowerCase(Locale.ROOT);
        Map<String, String> attributes = new LinkedHashMap<>();
        while (at >= 0 && at < text.length()) {
            at = afterSpaces(text, at);
            if (text.startsWith(">", at) || text.startsWith("/>", at)) {
                return new HtmlTag(name, closes, attributes, bracket + text.indexOf('>', at) + 1);
            }
            int next = readAttribute(text, at, attributes);
            if (next < 0 && forgiving) {
                next = Math.max(at + 1, afterName(text, at));
                attributes.putIfAbsent(text.substring(at, afterName(text, at)).toLowerCase(Locale.ROOT), "");
            }
            at = next;
        }
        return null;
    }

    /** The value of an attribute, or empty. */
    public String attribute(String key) {
        return attributes.getOrDefault(key, "");
    }

    static boolean isAlphanumeric(char c) {
        return c < 128 && Character.isLetterOrDigit(c);
    }

    /** Gives the place after the attribute, or -1 if there is none here. */
    private static int readAttribute(String text, int start, Map<String, String> attributes) {
        int nameEnd = afterName(text, start);
        int equals = afterSpaces(text, nameEnd);
        if (nameEnd == start || !text.startsWith("=", equals)) {
            return -1;
        }
        int from = afterSpaces(text, equals + 1);
        boolean quoted = text.startsWith("\"", from) || text.startsWith("'", from);
        int to = quoted ? text.indexOf(text.charAt(from), from + 1) : from;
        while (!quoted && to < text.length() && text.charAt(to) != ' ' && text.charAt(to) != '>') {
            to++;
        }
        if (to < 0) {
            return -1;
        }
        attributes.putIfAbsent(
                text.substring(start, nameEnd).toLowerCase(Locale.ROOT),
                Entities.decode(text.substring(quoted ? from + 1 : from, to)));
        return quoted ? to + 1 : to;
    }

    private static int afterName(String text, int from) {
        int at = from;
        while (at < text.length() && (isAlphanumeric(text.charAt(at)) || text.charAt(at) == '-')) {
            at++;
        }
        return at;
    }

    private static int afterSpaces(String text, int from) {
        int at = from;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at;
    }
}
