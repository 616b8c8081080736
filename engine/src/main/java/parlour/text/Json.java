package parlour.text;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value, and the way to read and write JSON in the engine. Asking for a part that is not there gives a missing
 * value, so a path can be followed without a test at each step.
 */
public final class Json {
    /** The most levels that JSON may nest, unless its reader says otherwise. */
    public static final int DEEPEST = 500;

    /** What is found where there is nothing. */
    public static final Json MISSING = new Json(new Object());

    /** JSON that is already written, which {@link #write} copies as it is. */
    public record Verbatim(String json) {}

    /** Takes JSON as it is written. */
    @FunctionalInterface
    public interface Pieces {
        void take(String piece) throws IOException;
    }

    /** Bytes that are read only as they are written, in Base64. */
    public record Streamed(Supplier<InputStream> source) {}

    private final @Nullable Object value;

    private Json(@Nullable Object value) {
        this.value = value;
    }

    /** The one value in a text, or else a {@link MalformedJsonException}. */
    public static Json parse(String text) {
        JsonScanner scanner = new JsonScanner(text, false, DEEPEST);
        Json json = new Json(scanner.value());
        scanner.expectEnd();
        return json;
    }

    /** The value at the start of a text, whatever follows it. */
    public static Json parseFirst(String text, int deepest) {
        return new Json(new JsonScanner(text, false, deepest).value());
    }

    /**
     * Reads JSON as people write it by hand, with comments, single quotes, trailing commas and line breaks in strings.
     * Each value, or each item of an outermost list, is handed over when read, so a fault loses only what follows it.
     */
    public static void parseLoosely(String text, Consumer<Json> each) {
        new JsonScanner(text, true, DEEPEST).values(value -> each.accept(new Json(value)));
    }

    /**
     * One line of JSON for a map, an iterable, text, a number, a boolean, null, a {@code Json} or a {@link Verbatim}. An
     * optional is its value or null, an enum is its name in lower case, bytes are Base64 and a message is in English.
     */
    public static String write(@Nullable Object value) {
        return JsonPrinter.print(value);
    }

    /** As {@link #write(Object)}, but hands over the line in pieces, so that no long list or {@link Streamed} is held whole. */
    public static void write(@Nullable Object value, Pieces pieces) throws IOException {
        JsonPrinter.print(value, pieces);
    }

    /** The JSON value of anything that can be {@linkplain #write written}, with its messages in a language. */
    public static Json of(@Nullable Object value, Language language) {
        return new Json(plain(value, language));
    }

    /** The JSON value of what is already {@linkplain #plain() plain}. */
    public static Json wrap(@Nullable Object plain) {
        return new Json(plain);
    }

    /** An object to {@link #write}, from names and values in turn. It keeps their order, and more can be put in. */
    public static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return object;
    }

    /** The field of an object. */
    public Json get(String name) {
        return value instanceof Map<?, ?> map && map.containsKey(name) ? new Json(map.get(name)) : MISSING;
    }

    /** The item of a list. */
    public Json get(int index) {
        return value instanceof List<?> list && index >= 0 && index < list.size() ? new Json(list.get(index)) : MISSING;
    }

    /** Whether this is an object with a field of that name, even a null one. */
    public boolean has(String name) {
        return value instanceof Map<?, ?> map && map.containsKey(name);
    }

    /** The items of a list; none for anything else. */
    public List<Json> items() {
        List<Json> items = new ArrayList<>();
        if (value instanceof List<?> list) {
            list.forEach(item -> items.add(new Json(item)));
        }
        return items;
    }

    /** The fields of an object, in order; none for anything else. */
    public Map<String, Json> fields() {
        Map<String, Json> fields = new LinkedHashMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((name, field) -> fields.put(name.toString(), new Json(field)));
        }
        return fields;
    }

    /** Whether it has named fields. */
    public boolean isObject() {
        return value instanceof Map;
    }

    /** Whether it is an array. */
    public boolean isList() {
        return value instanceof List;
    }

    /** Whether it is a string. */
    public boolean isText() {
        return value instanceof String;
    }

    /** Whether this is a whole number that fits an {@code int}. */
    public boolean isInt() {
        return value instanceof Integer;
    }

    /** Whether this is a whole number that fits a {@code long}. */
    public boolean isLong() {
        return value instanceof Integer || value instanceof Long;
    }

    /** Whether this is JSON's {@code null}, which is not the same as missing. */
    public boolean isNull() {
        return value == null;
    }

    /** Whether this is JSON's {@code true}. */
    public boolean isTrue() {
        return value instanceof Boolean truth && truth;
    }

    /** A string, number or boolean as text; empty for anything else. */
    public String text() {
        return text("");
    }

    /** A string, number or boolean as text. */
    public String text(String otherwise) {
        return value instanceof String || value instanceof Number || value instanceof Boolean
                ? value.toString()
                : otherwise;
    }

    /** A number as an {@code int}; 0 for anything else. */
    public int intValue() {
        return value instanceof Number number ? number.intValue() : 0;
    }

    /** A number as a {@code long}; 0 for anything else. */
    public long longValue() {
        return value instanceof Number number ? number.longValue() : 0;
    }

    /** Bytes, or those that a string holds in Base64; none for anything else. */
    public byte[] bytes() {
        if (value instanceof String base64) {
            return Base64.getDecoder().decode(base64);
        }
        return value instanceof byte[] bytes ? bytes : new byte[0];
    }

    /** The value as plain Java: a Map, List, String, Number, Boolean, byte array, or null if null or missing. */
    public @Nullable Object plain() {
        return value == MISSING.value ? null : value;
    }

    /** The value as one line of JSON. */
    @Override
    public String toString() {
        return write(plain());
    }

    private static @Nullable Object plain(@Nullable Object value, Language language) {
        if (value == null
                || value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof byte[]) {
            return value;
        } else if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                fields.put(field.getKey().toString(), plain(field.getValue(), language));
            }
            return fields;
        } else if (value instanceof Iterable<?> iterable) {
            List<@Nullable Object> items = new ArrayList<>();
            for (Object item : iterable) {
                items.add(plain(item, language));
            }
            return items;
        } else if (value instanceof Message message) {
            return message.in(language);
        } else if (value instanceof Optional<?> optional) {
            return plain(optional.orElse(null), language);
        } else if (value instanceof Enum<?> constant) {
            return constant.name().toLowerCase(Locale.ROOT);
        } else if (value instanceof Json json) {
            return json.plain();
        } else if (value instanceof Verbatim written) {
            return parse(written.json()).plain();
        }
        throw new IllegalArgumentException("JSON has no form for " + value);
    }
}
