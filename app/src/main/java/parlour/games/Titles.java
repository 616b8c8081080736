package parlour.games;

import java.util.regex.Pattern;

/** Tells when two lists mean the same game. */
final class Titles {
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]*\\)|\\[[^\\[\\]]*]");
    private static final Pattern TRIMMINGS = Pattern.compile(
            "^the |, the\\b|\\b(goty|game of the year|definitive|enhanced|deluxe|complete|gold|special|standard"
                    + "|ultimate|collector's|anniversary) edition$|\\bgoty$");

    private Titles() {}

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
