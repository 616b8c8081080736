package parlour.games.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a list or a dict as Python or R prints it, which covers JSON in a cell too: {@code ['Action', "Beat 'em up"]}. */
final class Literal {
    private static final Set<String> NOTHING = Set.of("None", "null", "nan", "NaN");
    private static final char END = '\0';

    private final String text;
    private int at;

    private Literal(String text) {
        this.text = text;
    }

    /** The list or dict that is the whole of this text, if it is one. */
    static Optional<Datum> parse(String text) {
        Literal literal = new Literal(text);
        char first = literal.peek();
        // R writes a list as c("Action", "Indie").
        if (text.startsWith("c(\"", literal.at)) {
            literal.at++;
        } else if (first != '[' && first != '{' && !text.startsWith("('", literal.at)) {
            return Optional.empty();
        }
        Datum value = literal.value(0);
        return literal.peek() == END ? Optional.ofNullable(value) : Optional.empty();
    }

    private @Nullable Datum value(int depth) {
        char first = peek();
        int bracket = "[({".indexOf(first);
        if (bracket >= 0) {
            at++;
            return depth < Datum.MAX_DEPTH ? collection("])}".charAt(bracket), depth) : null;
        }
        if (text.startsWith("u'", at) || text.startsWith("u\"", at)) {
            first = text.charAt(++at);
        }
        return first == '\'' || first == '"' ? quoted(first) : bare();
    }

    private @Nullable Datum collection(char closer, int depth) {
        List<Datum> items = new ArrayList<>();
        Map<String, Datum> fields = new LinkedHashMap<>();
        while (peek() != closer) {
            Datum item = value(depth + 1);
            if (item instanceof Datum.Text key && peek() == ':') {
                at++;
                item = value(depth + 1);
                if (item != null) {
                    fields.put(key.text(), item);
                }
            } else if (item != null) {
                items.add(item);
            }
            if (item == null || !(items.isEmpty() || fields.isEmpty())) {
                return null;
            }
            if (peek() == ',') {
                at++;
            }
        }
        at++;
        return fields.isEmpty() ? new Datum.Items(items) : new Datum.Fields(fields);
    }

    private @Nullable Datum quoted(char quote) {
        StringBuilder string = new StringBuilder();
        for (at++; at < text.length(); ) {
            char c = text.charAt(at++);
            if (c == quote) {
                return new Datum.Text(string.toString());
            } else if (c == '\\' && at < text.length()) {
                unescape(string);
            } else {
                string.append(c);
            }
        }
        return null;
    }

    private void unescape(StringBuilder string) {
        char kind = text.charAt(at++);
        int digits = switch (kind) {
            case 'x' -> 2;
            case 'u' -> 4;
            case 'U' -> 8;
            default -> 0;
        };
        String hex = text.substring(at, Math.min(text.length(), at + digits));
        if (digits > 0 && hex.matches("\\p{XDigit}+") && Long.parseLong(hex, 16) <= Character.MAX_CODE_POINT) {
            string.appendCodePoint(Integer.parseInt(hex, 16));
            at += hex.length();
        } else {
            string.append("nrt".indexOf(kind) >= 0 ? ' ' : kind);
        }
    }

    /** A number, a constant, or a word that lost its quotes, as in {@code [Action, Puzzle]}. */
    private @Nullable Datum bare() {
        int start = at;
        for (int open = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (open == 0 && ",:])}".indexOf(c) >= 0) {
                break;
            }
            open += c == '(' ? 1 : c == ')' ? -1 : 0;
        }
        String word = text.substring(start, at).strip();
        if (word.isEmpty()) {
            return null;
        }
        return NOTHING.contains(word) ? Datum.Text.NOTHING : new Datum.Text(word);
    }

    private char peek() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length() ? text.charAt(at) : END;
    }
}
