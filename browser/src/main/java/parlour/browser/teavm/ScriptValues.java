package parlour.browser.teavm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/** Copies values between JavaScript and the plain Java of a {@code Json}, with no text in between. */
final class ScriptValues {
    private static final double LARGEST_EXACT = 0x1.0p53;

    private ScriptValues() {}

    static @Nullable Object toJava(JSObject value) {
        return switch (kind(value)) {
            case "string" -> ((JSString) value).stringValue();
            case "boolean" -> ((JSBoolean) value).booleanValue();
            case "number" -> number(((JSNumber) value).doubleValue());
            case "bytes" -> signedCopy(value).toJavaArray();
            case "array" -> list(value);
            case "object" -> map(value);
            default -> null;
        };
    }

    static @Nullable JSObject toScript(@Nullable Object value) {
        if (value instanceof String text) {
            return JSString.valueOf(text);
        } else if (value instanceof Number number) {
            return JSNumber.valueOf(number.doubleValue());
        } else if (value instanceof Boolean truth) {
            return JSBoolean.valueOf(truth);
        } else if (value instanceof byte[] bytes) {
            return unsignedCopy(Int8Array.fromJavaArray(bytes));
        } else if (value instanceof List<?> items) {
            JSArray<@Nullable JSObject> array = new JSArray<>();
            for (Object item : items) {
                array.push(toScript(item));
            }
            return array;
        } else if (value instanceof Map<?, ?> fields) {
            JSObject object = JSObjects.create();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                put(object, field.getKey().toString(), toScript(field.getValue()));
            }
            return object;
        }
        return null;
    }

    private static Object number(double number) {
        if (number == (int) number) {
            return (int) number;
        } else if (number % 1 == 0 && Math.abs(number) <= LARGEST_EXACT) {
            return (long) number;
        }
        return number;
    }

    private static Object list(JSObject array) {
        List<@Nullable Object> list = new ArrayList<>();
        for (int i = 0, length = ((JSNumber) get(array, "length")).intValue(); i < length; i++) {
            list.add(toJava(item(array, i)));
        }
        return list;
    }

    private static Object map(JSObject object) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        for (String name : JSObjects.keys(object)) {
            if (!JSObjects.isUndefined(get(object, name))) {
                map.put(name, toJava(get(object, name)));
            }
        }
        return map;
    }

    @JSBody(params = "value", script = """
            return value === null ? "null"
                : Array.isArray(value) ? "array"
                : ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? "bytes"
                : typeof value;""")
    private static native String kind(JSObject value);

    @JSBody(
            params = {"object", "name"},
            script = "return object[name];")
    private static native JSObject get(JSObject object, String name);

    @JSBody(
            params = {"array", "index"},
            script = "return array[index];")
    private static native JSObject item(JSObject array, int index);

    // Plain assignment would take a file called __proto__ for the object's prototype.
    @JSBody(
            params = {"object", "name", "value"},
            script = """
            if (name !== "__proto__") object[name] = value;
            else Object.defineProperty(object, name, { value: value, enumerable: true });""")
    private static native void put(JSObject object, String name, @Nullable JSObject value);

    @JSBody(params = "bytes", script = "return new Int8Array(bytes instanceof ArrayBuffer ? bytes.slice(0) : bytes);")
    private static native Int8Array signedCopy(JSObject bytes);

    @JSBody(params = "bytes", script = "return new Uint8Array(bytes);")
    private static native JSObject unsignedCopy(Int8Array bytes);
}
