package parlour.fill.cloze;

import java.util.Locale;
import java.util.regex.Pattern;
import parlour.text.Message;
import parlour.text.Unicode;

/** How the word in a gap compares with the right one. */
public enum GapMark {
    RIGHT,
    /** Right but for an accent, which makes another word of it: "papa" and "papá". It does not score. */
    NEARLY,
    WRONG,
    EMPTY;

    private static final Pattern IGNORED = Pattern.compile("[\\s\\p{Z}\\u00AD]++");

    /** Two taps on a phone's space bar type a full stop. */
    private static final Pattern STOP = Pattern.compile("[.,!?。]++\\z");

    /** Marks a word, forgiving letter case, spaces, and whichever apostrophe or dash the keyboard typed. */
    public static GapMark of(String typed, String answer) {
        if (typed.isBlank() || typed.equals(answer)) {
            return typed.isBlank() ? EMPTY : RIGHT;
        }
        String given = plain(typed);
        String wanted = plain(answer);
        if (given.equals(wanted)) {
            return RIGHT;
        }
        return Unicode.withoutAccents(given).equals(Unicode.withoutAccents(wanted)) ? NEARLY : WRONG;
    }

    /** The mark as a teacher's pen would make it. */
    public String sign() {
        return this == RIGHT ? "✓" : this == NEARLY ? "≈" : "✗";
    }

    /** What styles and stored marks call it. */
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The mark in words. */
    public Message title() {
        return Message.of("cloze.mark." + keyword());
    }

    /** What the ways of typing one word share. */
    static String plain(String word) {
        String bare = IGNORED.matcher(Unicode.compatible(word.replaceAll("[’‘`´ʼ]", "'")))
                .replaceAll("");
        // By way of capitals, so that the two Greek sigmas and the two Turkish i's fall together.
        return STOP.matcher(bare)
                .replaceAll("")
                .replaceAll("[\\u2010-\\u2015]", "-")
                .replace('İ', 'I')
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }
}
