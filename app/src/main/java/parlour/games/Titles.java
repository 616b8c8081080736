package parlour.games;

import java.util.regex.Pattern;

/** Compares titles: whether two are the same, and which comes first. */
final class Titles {
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]");
    private static final Pattern TRIMMINGS = Pattern.compile(
            "^the |, the\\b|\\b(goty|game of the year|definitive|enhanced|deluxe|complete|gold|special|standard"
                    + "|ultimate|collector's|anniversary) edition$|\\bgoty$");

    private static final Pattern NO_LETTER_OR_SYMBOL =
            Pattern.compile("[^\\p{L}\\p{Mn}\\p{Nd}\\x{10000}-\\x{10FFFF}+#*@$%=]");
    private static final Pattern ARTICLE = Pattern.compile("^[^\\p{L}\\p{N}]*+(?:(?:the|an?) (?=\\S))?");

    private Titles() {}

    /** A title's letters and digits, with the symbols that can tell one from another. */
    static String withSymbols(String title) {
        return NO_LETTER_OR_SYMBOL.matcher(Folding.plain(title)).replaceAll("");
    }

    /** What a title is filed under: without "The" or "A", and otherwise as {@link #inNaturalOrder}. */
    static String filed(String title) {
        return inNaturalOrder(ARTICLE.matcher(Folding.plain(title)).replaceFirst(""));
    }

    /** Text that sorts as people expect, 2 before 12: each number has its length put in front of it. */
    static String inNaturalOrder(String text) {
        StringBuilder key = new StringBuilder();
        for (int at = 0, end; at < text.length(); at = end) {
            end = at;
            while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
                end++;
            }
            if (end == at) {
                key.append(text.charAt(end++));
                continue;
            }
            int first = at;
            while (first < end - 1 && text.charAt(first) == '0') {
                first++;
            }
            key.append('0')
                    .append((char) Math.min(end - first, Character.MAX_VALUE))
                    .append(text, first, end);
        }
        return key.toString();
    }

    /** A title without its case, accents or punctuation. Plus signs count: N+ and N++ are two games. */
    static String key(String title) {
        return Folding.letters(title)
                + "+".repeat(title.length() - title.replace("+", "").length());
    }

    /** As {@link #key}, also without "The", anything in brackets, or the name of an edition. */
    static String looseKey(String title) {
        String bare = TRIMMINGS
                .matcher(BRACKETS.matcher(Folding.plain(title)).replaceAll("").strip())
                .replaceAll("");
        return key(bare.isBlank() ? title : bare);
    }
}
