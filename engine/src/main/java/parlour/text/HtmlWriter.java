package parlour.text;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Writes the HTML that served and offline pages share. Text and attribute values are always escaped. */
public final class HtmlWriter {
    private final StringBuilder html = new StringBuilder();
    private final Deque<String> unclosed = new ArrayDeque<>();

    /** Where the newest start tag has its closing bracket. */
    private int endOfTag;

    /** Text as it is written between tags or inside a quoted attribute. */
    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&#34;")
                .replace("'", "&#39;");
    }

    /** Starts an element, with its attributes' names and values in turn. One whose value is null is left out. */
    public HtmlWriter open(String tag, @Nullable String... attributes) {
        unclosed.push(tag);
        return empty(tag, attributes);
    }

    /** Ends the element that was started last. */
    public HtmlWriter close() {
        html.append("</").append(unclosed.pop()).append('>');
        return this;
    }

    /** Writes an element that holds only text. */
    public HtmlWriter element(String tag, String text, @Nullable String... attributes) {
        return open(tag, attributes).text(text).close();
    }

    /** Writes an element that has no end tag, such as {@code input}. */
    public HtmlWriter empty(String tag, @Nullable String... attributes) {
        endOfTag = html.append('<').append(tag).length();
        html.append('>');
        for (int i = 0; i < attributes.length; i += 2) {
            with(String.valueOf(attributes[i]), attributes[i + 1]);
        }
        return this;
    }

    /** Gives the newest element one more attribute, unless its value is null. */
    public HtmlWriter with(String name, @Nullable String value) {
        if (value != null) {
            String attribute = " " + name + "=\"" + escape(value) + '"';
            html.insert(endOfTag, attribute);
            endOfTag += attribute.length();
        }
        return this;
    }

    /** Gives the newest element an attribute that has no value, such as {@code hidden}, if it is to have it. */
    public HtmlWriter flag(String name, boolean isSet) {
        return with(name, isSet ? "" : null);
    }

    /** Writes text. */
    public HtmlWriter text(String text) {
        html.append(escape(text));
        return this;
    }

    /** What has been written. */
    @Override
    public String toString() {
        return html.toString();
    }
}
