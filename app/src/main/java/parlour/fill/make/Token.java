package parlour.fill.make;

import java.util.Locale;

/**
 * A word, part of a word or mark, cut as the tagger's training text was: "didn't" is "did" and "n't".
 *
 * @param text as written, but with straight quotes
 * @param lower the same in lower case
 */
record Token(int start, int end, String text, String lower) {
    static Token at(String source, int start, int end) {
        String text = source.substring(start, end)
                .replace('’', '\'')
                .replace('‘', '\'')
                .replace('“', '"')
                .replace('”', '"');
        return new Token(start, end, text, text.toLowerCase(Locale.ROOT));
    }

    boolean isWord() {
        return Character.isLetterOrDigit(text.codePointAt(0));
    }

    /** Whether this is the end of a contraction or a possessive, such as "'ll". */
    boolean isClitic() {
        return lower.equals("n't")
                || (text.length() > 1 && text.charAt(0) == '\'' && Character.isLetter(text.charAt(1)));
    }

    boolean isCapitalised() {
        return Character.isUpperCase(text.codePointAt(0));
    }

    /** Whether any letter after the first is a capital. */
    boolean hasInnerCapital() {
        return text.chars().skip(1).anyMatch(Character::isUpperCase);
    }
}
