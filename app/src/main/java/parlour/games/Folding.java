package parlour.games;

import java.text.Normalizer;
import java.util.Locale;

/** Reduces text to what people mean by "the same", so that it can be compared. */
public final class Folding {
    private Folding() {}

    /** The text in small letters with no accents. */
    public static String plain(String text) {
        if (isAscii(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        // Trade marks go first, or decomposing would spell them out as letters.
        String decomposed = Normalizer.normalize(text.replace("™", ""), Normalizer.Form.NFKD);
        StringBuilder plain = new StringBuilder();
        for (char c : decomposed.toLowerCase(Locale.ROOT).toCharArray()) {
            switch (c) {
                case 'ß' -> plain.append("ss");
                case 'æ' -> plain.append("ae");
                case 'œ' -> plain.append("oe");
                case 'ø' -> plain.append('o');
                case 'ł' -> plain.append('l');
                case 'đ' -> plain.append('d');
                case 'ı' -> plain.append('i');
                case 'ς' -> plain.append('σ');
                case '’', '‘' -> plain.append('\'');
                default -> {
                    boolean accent = c >= 0x300 && c <= 0x36F;
                    if (!accent && Character.getType(c) != Character.FORMAT) {
                        plain.append(c);
                    }
                }
            }
        }
        return plain.toString();
    }

    /** What is left of a title or a column's name to compare: its letters and digits, or all of it if it has none. */
    public static String letters(String text) {
        String plain = plain(text);
        StringBuilder letters = new StringBuilder(plain.length());
        for (int i = 0; i < plain.length(); i++) {
            char c = plain.charAt(i);
            if (Character.isLetterOrDigit(c)
                    || Character.isSurrogate(c)
                    || Character.getType(c) == Character.NON_SPACING_MARK) {
                letters.append(c);
            }
        }
        return letters.isEmpty() ? plain.strip() : letters.toString();
    }

    /** The text as it should be shown: on one line, with single spaces, no control codes and no HTML entities. */
    public static String tidy(String text) {
        if (isTidy(text)) {
            return text;
        }
        String decoded = ScrapedText.decode(text);
        if (decoded.indexOf('\u001B') >= 0) {
            decoded = decoded.replaceAll("\\e\\[[\\d;]*+m", "");
        }
        StringBuilder tidy = new StringBuilder(decoded.length());
        boolean gap = false;
        for (int i = 0; i < decoded.length(); i++) {
            char c = decoded.charAt(i);
            if (isGap(c)) {
                gap = !tidy.isEmpty();
            } else {
                if (gap) {
                    tidy.append(' ');
                }
                tidy.append(c);
                gap = false;
            }
        }
        return isAscii(decoded) ? tidy.toString() : Normalizer.normalize(tidy, Normalizer.Form.NFC);
    }

    /** Spares the copying for most text, which is plain and already tidy. */
    private static boolean isTidy(String text) {
        char before = ' ';
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == '&' || (c == ' ' && before == ' ')) {
                return false;
            }
            before = c;
        }
        return before != ' ';
    }

    private static boolean isGap(char c) {
        return c <= ' ' || (c >= 0x7F && (c <= 0xA0 || c == 0xFEFF || c == 0x200B || Character.isSpaceChar(c)));
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0x7F) {
                return false;
            }
        }
        return true;
    }
}
