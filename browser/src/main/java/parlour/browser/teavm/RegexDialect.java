package parlour.browser.teavm;

/** Spells out the escapes that TeaVM's regular expressions lack. Every pattern passes through here to be compiled. */
public final class RegexDialect {
    private static final String SPACES = " \\t\\xA0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000";
    private static final String BREAKS = "\\n\\x0B\\f\\r\\x85\\u2028\\u2029";

    private static final String NUMBERS = "\\p{Nd}\\p{Nl}\\p{No}";

    private RegexDialect() {}

    /** The pattern without {@code \h}, {@code \H}, {@code \v} and {@code \R}, and with the same meaning. */
    public static String translated(String pattern) {
        StringBuilder plain = new StringBuilder();
        int brackets = 0;
        for (int at = 0; at < pattern.length(); at++) {
            char c = pattern.charAt(at);
            if (pattern.startsWith("\\Q", at)) {
                int end = pattern.indexOf("\\E", at + 2);
                end = end < 0 ? pattern.length() : end;
                plain.append(pattern, at, end);
                at = end - 1;
            } else if (pattern.startsWith("\\p{N}", at)) {
                plain.append(brackets > 0 ? NUMBERS : "[" + NUMBERS + "]");
                at += 4;
            } else if (c == '\\' && at + 1 < pattern.length()) {
                plain.append(spelt(pattern.charAt(++at), brackets > 0));
            } else {
                brackets = Math.max(0, brackets + (c == '[' ? 1 : c == ']' ? -1 : 0));
                plain.append(c);
            }
        }
        return plain.toString();
    }

    private static String spelt(char escape, boolean inBrackets) {
        return switch (escape) {
            case 'h' -> inBrackets ? SPACES : "[" + SPACES + "]";
            case 'H' -> "[^" + SPACES + "]";
            case 'v' -> inBrackets ? BREAKS : "[" + BREAKS + "]";
            case 'R' -> "(?:\\r\\n|[" + BREAKS + "])";
            default -> "\\" + escape;
        };
    }
}
