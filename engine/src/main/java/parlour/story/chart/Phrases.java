package parlour.story.chart;

import java.util.regex.Pattern;
import parlour.story.markup.Prose;

/** Fits a story's words to a chart. */
public final class Phrases {
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]+");
    private static final int LONGEST = 400;

    private Phrases() {}

    /** Text as it is written on a chart: one line of bounded length, with no control character. */
    public static String plain(String text) {
        return tidy(shortened(text, LONGEST));
    }

    /** As {@link #plain}, for a story's own lines and choices, whose markup is worked out as it is for a player. */
    static String told(String line) {
        return plain(Prose.of(tidy(line)).plain());
    }

    /** Text on one line, without the characters that XML cannot hold. */
    public static String tidy(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    /** At most {@code most} characters and an ellipsis, cut between words where that loses little. */
    public static String shortened(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        int space = text.lastIndexOf(' ', most);
        int end = space > most / 2 ? space : most;
        return trailingOff(text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end));
    }

    /** The text with an ellipsis in place of any punctuation at its end. */
    public static String trailingOff(String text) {
        return text.replaceFirst("[ ,;:.…]$", "") + "…";
    }
}
