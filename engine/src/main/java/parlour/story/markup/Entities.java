package parlour.story.markup;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.text.Resources;

/** Reads HTML's character references, by name and by number. */
public final class Entities {
    private static final int LONGEST = 12;
    private static final Map<String, Integer> NAMED = named();

    private Entities() {}

    /** The place just after what is written like an entity at an ampersand, or -1. */
    static int end(String text, int ampersand) {
        int start = text.startsWith("#", ampersand + 1) ? ampersand + 2 : ampersand + 1;
        int at = start;
        while (at < text.length() && at - start < LONGEST && HtmlTag.isAlphanumeric(text.charAt(at))) {
            at++;
        }
        return at > start && text.startsWith(";", at) ? at + 1 : -1;
    }

    /** The text with each entity replaced by its character. One that means nothing stays as it is. */
    public static String decode(String text) {
        StringBuilder decoded = new StringBuilder();
        int from = 0;
        for (int at = text.indexOf('&'); at >= 0; at = text.indexOf('&', at + 1)) {
            int end = end(text, at);
            Integer character = end < 0 ? null : character(text.substring(at + 1, end - 1));
            if (character != null) {
                decoded.append(text, from, at).appendCodePoint(character);
                from = end;
            }
        }
        return decoded.append(text, from, text.length()).toString();
    }

    /** The code point that is written between an ampersand and a semicolon, if there is one. */
    static @Nullable Integer character(String name) {
        int number;
        if (name.matches("#[0-9]{1,7}")) {
            number = Integer.parseInt(name.substring(1));
        } else if (name.matches("#[xX][0-9a-fA-F]{1,6}")) {
            number = Integer.parseInt(name.substring(2), 16);
        } else {
            return NAMED.get(name);
        }
        boolean isSurrogate = number >= Character.MIN_SURROGATE && number <= Character.MAX_SURROGATE;
        return number == 0 || isSurrogate || number > Character.MAX_CODE_POINT ? null : Integer.valueOf(number);
    }

    private static Map<String, Integer> named() {
        Map<String, Integer> named = new HashMap<>();
        for (String line : Resources.lines("markup/entities.txt")) {
            for (String entry : line.split(" ", -1)) {
                int equals = entry.indexOf('=');
                named.put(entry.substring(0, equals), Integer.parseInt(entry.substring(equals + 1), 16));
            }
        }
        return named;
    }
}
