package parlour.text;

import java.util.Base64;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes plain Java values as JSON, with no spaces. */
final class JsonPrinter {
    private static final String ESCAPED = "\"\\\b\f\n\r\t";
    private static final String ESCAPES = "\"\\bfnrt";

    private final StringBuilder json = new StringBuilder();

    private JsonPrinter() {}

    static String print(@Nullable Object value) {
        JsonPrinter printer = new JsonPrinter();
        printer.value(value);
        return printer.json.toString();
    }

    private void value(@Nullable Object value) {
        String comma = "";
        if (value instanceof String text) {
            string(text);
        } else if (value instanceof Map<?, ?> map) {
            json.append('{');
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.append(comma);
                string(field.getKey().toString());
                json.append(':');
                value(field.getValue());
                comma = ",";
            }
            json.append('}');
        } else if (value instanceof Iterable<?> items) {
            json.append('[');
            for (Object item : items) {
                json.append(comma);
                value(item);
                comma = ",";
            }
            json.append(']');
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof Json.Verbatim written) {
            json.append(written.json());
        } else if (value instanceof byte[] bytes) {
            json.append('"').append(Base64.getEncoder().encodeToString(bytes)).append('"');
        } else {
            value(Json.of(value, Language.ENGLISH).plain());
        }
    }

    private void string(String text) {
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c != '"' && c != '\\') {
                json.append(c);
            } else if (ESCAPED.indexOf(c) >= 0) {
                json.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(c)));
            } else {
                json.append("\\u00").append(c >> 4).append(Character.toUpperCase(Character.forDigit(c & 15, 16)));
            }
        }
        json.append('"');
    }
}
