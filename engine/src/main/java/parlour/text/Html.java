package parlour.text;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Builds HTML where there is no template engine. Text and attribute values are always escaped. */
public final class Html {
    private final StringBuilder html = new StringBuilder();
    private final Deque<String> open = new ArrayDeque<>();

    /** Text as it must be written between tags or in a quoted attribute. */
    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** Opens an element. Attributes are names and values in turn; one whose value is null is left out. */
    public Html open(String tag, @Nullable String... attributes) {
        open.push(tag);
        return single(tag, attributes);
    }

    /** Closes the element that was opened last. */
    public Html close() {
        html.append("</").append(open.pop()).append('>');
        return this;
    }

    /** Adds an element that has no content, such as {@code img}. */
    public Html single(String tag, @Nullable String... attributes) {
        html.append('<').append(tag);
        for (int at = 0; at < attributes.length; at += 2) {
            String value = attributes[at + 1];
            if (value != null) {
                html.append(' ').append(attributes[at]).append("=\"");
                html.append(escape(value)).append('"');
            }
        }
        html.append('>');
        return this;
    }

    /** Adds an element that holds only text. */
    public Html element(String tag, String text, @Nullable String... attributes) {
        return open(tag, attributes).text(text).close();
    }

    /** Adds text. */
    public Html text(String text) {
        html.append(escape(text));
        return this;
    }

    /** Adds HTML that is known to be safe, such as another builder's. */
    public Html trusted(String markup) {
        html.append(markup);
        return this;
    }

    /** The value of an attribute that is either there or not, such as {@code disabled}. */
    public static @Nullable String flag(boolean isSet) {
        return isSet ? "" : null;
    }

    @Override
    public String toString() {
        return html.toString();
    }
}
