package parlour.text;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Writes the HTML that served and offline pages share. Text and attribute values are always escaped. */
public final class HtmlWriter {
    private final StringBuilder html = new StringBuilder();
    private final Deque<String> unclosed = new ArrayDeque<>();

    /** Text as it is written between tags or inside a quoted attribute. */
    public static String escape(String text) {
        return new HtmlWriter().text(text).toString();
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
        html.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            String value = attributes[i + 1];
            if (value != null) {
                html.append(' ').append(attributes[i]).append("=\"");
                text(value);
                html.append('"');
            }
        }
        html.append('>');
        return this;
    }

    /** Writes text. */
    public HtmlWriter text(String text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            switch (character) {
                case '&' -> html.append("&amp;");
                case '<' -> html.append("&lt;");
                case '>' -> html.append("&gt;");
                case '"' -> html.append("&#34;");
                case '\'' -> html.append("&#39;");
                default -> html.append(character);
            }
        }
        return this;
    }

    /** What has been written. */
    @Override
    public String toString() {
        return html.toString();
    }
}
