package parlour.text;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads JSON into plain lists, maps and scalars. */
final class JsonScanner {
    private static final int END = -1;
    private static final int LONGEST_NUMBER = 1_000;
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private final String text;
    private final boolean loose;
    private int levelsLeft;
    private int at;

    JsonScanner(String text, boolean loose, int deepest) {
        this.text = text;
        this.loose = loose;
        this.levelsLeft = deepest;
        this.at = text.startsWith("\uFEFF") ? 1 : 0;
    }

    @Nullable
    Object value() {
        int first = next();
        if (first == '[') {
            List<@Nullable Object> list = new ArrayList<>();
            for (boolean more = opens(']'); more; more = goesOn(']')) {
                list.add(value());
            }
            return list;
        } else if (first == '{') {
            Map<String, @Nullable Object> map = new LinkedHashMap<>();
            for (boolean more = opens('}'); more; more = goesOn('}')) {
                map.put(name(), value());
            }
            return map;
        }
        return scalar(first);
    }

    /** Hands over each value in the text, or the items of those that are lists. */
    void values(Consumer<@Nullable Object> each) {
        while (next() != END) {
            if (next() == '[') {
                for (boolean more = opens(']'); more; more = goesOn(']')) {
                    each.accept(value());
                }
            } else {
                each.accept(value());
            }
        }
    }

    void expectEnd() {
        require(next() == END);
    }

    private boolean opens(char closer) {
        if (--levelsLeft < 0) {
            throw fault(true);
        }
        at++;
        return !closes(closer);
    }

    private boolean goesOn(char closer) {
        if (next() == ',') {
            at++;
            return !(loose && closes(closer));
        }
        require(closes(closer));
        return false;
    }

    private boolean closes(char closer) {
        if (next() != closer) {
            return false;
        }
        at++;
        levelsLeft++;
        return true;
    }

    private String name() {
        String name = string(next());
        require(next() == ':');
        at++;
        return name;
    }

    private @Nullable Object scalar(int first) {
        if (first == '-' || isDigit(first)) {
            return number();
        } else if (first == 't' || first == 'f') {
            require(skips(first == 't' ? "true" : "false"));
            return first == 't';
        }
        return first == 'n' && skips("null") ? null : string(first);
    }

    private String string(int quote) {
        require(quote == '"' || (loose && quote == '\''));
        StringBuilder unescaped = null;
        int start = ++at;
        for (int c = peek(); c != quote; c = peek()) {
            require(c >= ' ' || (loose && c != END));
            if (c == '\\') {
                unescaped = unescaped == null ? new StringBuilder() : unescaped;
                unescaped.append(text, start, at++).append(escape());
                start = at;
            } else {
                at++;
            }
        }
        String rest = text.substring(start, at++);
        return unescaped == null ? rest : unescaped.append(rest).toString();
    }

    private char escape() {
        if (loose && skips("'")) {
            return '\'';
        } else if (!skips("u")) {
            int known = peek() == END ? -1 : ESCAPES.indexOf(peek());
            require(known >= 0);
            at++;
            return ESCAPED.charAt(known);
        }
        int code = 0;
        for (int end = at + 4; at < end; at++) {
            int digit = peek() > 0 && peek() < 0x80 ? Character.digit(peek(), 16) : -1;
            require(digit >= 0);
            code = code * 16 + digit;
        }
        return (char) code;
    }

    private Object number() {
        int start = at;
        skips("-");
        if (!skips("0")) {
            digits();
        }
        int endOfWhole = at;
        if (skips(".")) {
            digits();
        }
        if (skips("e") || skips("E")) {
            at += peek() == '+' || peek() == '-' ? 1 : 0;
            digits();
        }
        require(!isDigit(peek()));
        if (at - start > LONGEST_NUMBER) {
            throw fault(true);
        }
        String written = text.substring(start, at);
        return at == endOfWhole ? whole(written) : Double.valueOf(written);
    }

    private static Object whole(String written) {
        if (written.length() < 10) {
            return Integer.valueOf(written);
        }
        BigInteger number = new BigInteger(written);
        if (number.bitLength() < Integer.SIZE) {
            return number.intValue();
        } else if (number.bitLength() < Long.SIZE) {
            return number.longValue();
        }
        return Double.valueOf(written);
    }

    private void digits() {
        require(isDigit(peek()));
        while (isDigit(peek())) {
            at++;
        }
    }

    /** The next character that means something, which is left to be read. */
    private int next() {
        while (true) {
            int c = peek();
            if (c == ' ' || c == '\n' || c == '\t' || c == '\r') {
                at++;
            } else if (loose && skips("//")) {
                int end = text.indexOf('\n', at);
                at = end < 0 ? text.length() : end;
            } else if (loose && skips("/*")) {
                int end = text.indexOf("*/", at);
                require(end >= 0);
                at = end + 2;
            } else {
                return c;
            }
        }
    }

    private int peek() {
        return at < text.length() ? text.charAt(at) : END;
    }

    private boolean skips(String word) {
        boolean found = text.startsWith(word, at);
        at += found ? word.length() : 0;
        return found;
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    private void require(boolean sound) {
        if (!sound) {
            throw fault(false);
        }
    }

    private MalformedJsonException fault(boolean pastLimit) {
        int line = 1;
        for (int i = 0; i < at; i++) {
            line += text.charAt(i) == '\n' ? 1 : 0;
        }
        return new MalformedJsonException(line, at - text.lastIndexOf('\n', at - 1), pastLimit);
    }
}
