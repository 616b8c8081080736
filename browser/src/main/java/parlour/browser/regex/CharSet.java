package parlour.browser.regex;

import java.util.function.IntPredicate;

/** The characters that one step of a pattern takes. The answers for ASCII are worked out once. */
final class CharSet {
    /** Unicode's general categories, in the order of {@link Character#getType}. */
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

    // Each of these is the first and last characters of some ranges.
    private static final String SPACES =
            "\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000";
    private static final String LINE_ENDS = "\n\n\r\r\u0085\u0085\u2028\u2029";
    private static final String LATIN =
            "AZaz\u00aa\u00aa\u00ba\u00ba\u00c0\u00d6\u00d8\u00f6\u00f8\u02b8\u02e0\u02e4\u1d00\u1d25"
                    + "\u1d2c\u1d5c\u1d62\u1d65\u1d6b\u1d77\u1d79\u1dbe\u1e00\u1eff\u2071\u2071\u207f\u207f"
                    + "\u2090\u209c\u212a\u212b\u2132\u2132\u214e\u214e\u2160\u2188\u2c60\u2c7f\ua722\ua787"
                    + "\ua78b\ua7bf\ua7c2\ua7ca\ua7f5\ua7ff\uab30\uab5a\uab5c\uab64\uab66\uab69\ufb00\ufb06"
                    + "\uff21\uff3a\uff41\uff5a";

    private final boolean[] ascii = new boolean[128];
    private final IntPredicate members;

    CharSet(IntPredicate members) {
        this.members = members;
        for (int character = 0; character < ascii.length; character++) {
            ascii[character] = members.test(character);
        }
    }

    boolean has(int character) {
        return character < 128 ? ascii[character] : members.test(character);
    }

    static boolean endsLine(int character) {
        return within(LINE_ENDS, character);
    }

    /** What an escape such as {@code \d} stands for, by its letter in lower case. */
    static IntPredicate escaped(char letter) {
        return switch (letter) {
            case 'd' -> ranges("09");
            case 's' -> ranges("\t\r  ");
            case 'w' -> ranges("09AZaz__");
            case 'h' -> ranges(SPACES);
            default -> ranges(LINE_ENDS + "\n\r");
        };
    }

    /** What {@code \p{name}} stands for. */
    static IntPredicate named(String name, boolean anyCase) {
        if (anyCase && (name.equals("Lu") || name.equals("Ll") || name.equals("Lt"))) {
            return named("Lu", false).or(named("Ll", false)).or(named("Lt", false));
        }
        return switch (name) {
            case "Alpha" -> ranges("AZaz");
            case "Digit" -> ranges("09");
            case "Alnum" -> ranges("09AZaz");
            case "XDigit" -> ranges("09AFaf");
            case "Punct" -> ranges("!/:@[`{~");
            case "Cntrl" -> ranges("\0\u001f\u007f\u007f");
            case "ASCII" -> ranges("\0\u007f");
            case "IsLatin" -> ranges(LATIN);
            case "IsAlphabetic" -> Character::isAlphabetic;
            default -> category(name);
        };
    }

    private static IntPredicate category(String name) {
        int found = 0;
        for (int type = 0; type < CATEGORIES.length() / 2; type++) {
            found |= CATEGORIES.startsWith(name, 2 * type) ? 1 << type : 0;
        }
        if (found == 0) {
            throw new IllegalArgumentException("The browser has no \\p{" + name + "}");
        }
        int types = found;
        return character -> (types >> Character.getType(character) & 1) != 0;
    }

    private static IntPredicate ranges(String bounds) {
        return character -> within(bounds, character);
    }

    private static boolean within(String bounds, int character) {
        for (int at = 0; at < bounds.length(); at += 2) {
            if (character >= bounds.charAt(at) && character <= bounds.charAt(at + 1)) {
                return true;
            }
        }
        return false;
    }
}
