package parlour.text;

import java.text.Normalizer;

/** Unicode's normal forms. In the browser, JavaScript's own stand in for Java's. */
public final class Unicode {
    private Unicode() {}

    /** The text with each accent joined to its letter (NFC), as most keyboards type it. */
    public static String composed(String text) {
        return normalised(text, "NFC");
    }

    /** As {@link #composed}, with ordinary characters for variants such as full-width digits and ligatures (NFKC). */
    public static String compatible(String text) {
        return normalised(text, "NFKC");
    }

    /** The text with ordinary characters for variants (NFKD), and without accents or other marks: "Ｃafé" is "Cafe". */
    public static String withoutAccents(String text) {
        String parts = normalised(text, "NFKD");
        StringBuilder bare = new StringBuilder(parts.length());
        for (int at = 0; at < parts.length(); ) {
            int character = parts.codePointAt(at);
            if (character < 0x300 || !isMark(character)) {
                bare.appendCodePoint(character);
            }
            at += Character.charCount(character);
        }
        return bare.toString();
    }

    private static boolean isMark(int character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }

    private static String normalised(String text, String form) {
        return Normalizer.normalize(text, Normalizer.Form.valueOf(form));
    }
}
