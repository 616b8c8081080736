package parlour.fill.english;

import java.util.regex.Pattern;

/** Where sentences start. Each test looks only a little way back, so a long story costs no more for each word. */
public final class Sentences {
    private static final int LOOK_BACK = 48;
    private static final String OPENERS = "—?[\"'“‘«(\\[*_¿¡]*+";
    private static final String CLOSERS = "[\"'”’»)\\]*_]*+";

    /** A full stop, but not that of an abbreviation, an initial or a row of dots. */
    private static final String STOP =
            "(?:[!?]|(?<!\\.|\\. |\\b(?i:e\\.g|i\\.e|etc|vs|approx|a\\.m|p\\.m|oz|lbs?|tsp|tbsp|ft))\\.)";

    private static final Pattern AFTER_STOP = Pattern.compile(STOP + CLOSERS + "\\s++" + OPENERS + "\\z");
    private static final Pattern AFTER_OPENING = Pattern.compile("(?:\\A\\s*+(?:[-*•]\\s++)?|\\n[ \\t]*+\\n\\s*+"
            + "|\\n[ \\t]*+(?:[-*•]|\\d++\\))[ \\t]++|(?:\\A|\\n)\\p{Lu}[\\p{Lu} ]++: |\\n(?=—))" + OPENERS + "\\z");
    private static final String SAID = "(?:[Ss]aid|says?|ask|shout|yell|cried|cries|cry|scream|whisper|repl[yi]|exclaim"
            + "|call|mutter|roar|gasp|sigh|shriek|answer|bellow|groan)\\w*+";
    private static final Pattern OPENS_SPEECH = Pattern.compile(
            "(?:(?:\\b" + SAID + "(?: \\w++)?,|\\b(?!call|say)" + SAID + "|:)\\s++|\\n)[\"“‘'«][¡¿]?\\z");
    private static final Pattern AFTER_SPEECH = Pattern.compile("[!?][\"'”’»] ++\\z");
    private static final Pattern SPEECH_TAG = Pattern.compile(
            "(?:\\S++ )?" + SAID + "|(?:he|she|they|we)\\b|\\w++(?<=ed) (?:the|my|his|her|their|our|\\p{Lu})");

    private static final Pattern ENDED = Pattern.compile(STOP + CLOSERS + "\\z");
    private static final Pattern NOT_AN_END =
            Pattern.compile("(?:\\b(?:Mrs?|Ms|Mx|Dr|St|Prof|Capt|Mt|No|[A-HJ-Z])|(?:\\A|\\n)\\s*+\\d++)\\.\\z");

    private Sentences() {}

    /** Whether a sentence starts between these two stretches of text. */
    public static boolean startsAfter(CharSequence before, String after) {
        if (endsWith(before, before.length(), AFTER_SPEECH)) {
            // In "Help!" she cried, the sentence carries on past the exclamation mark.
            return !SPEECH_TAG.matcher(after).lookingAt();
        }
        return endsWith(before, before.length(), AFTER_STOP)
                || endsWith(before, before.length(), AFTER_OPENING)
                || endsWith(before, before.length(), OPENS_SPEECH);
    }

    /** Whether the space from {@code start} to {@code end} of a finished text lies between two sentences. */
    public static boolean partAt(String text, int start, int end) {
        return start > 0
                && end < text.length()
                && !Character.isLetterOrDigit(text.charAt(start - 1))
                && !Character.isLowerCase(text.charAt(end))
                && endsWith(text, start, ENDED)
                && !endsWith(text, start, NOT_AN_END);
    }

    /** The text with a capital first letter, unless its first word has capitals of its own, as "iPad" has. */
    public static String capitalised(String text) {
        int first = 0;
        while (first < text.length() && "\"'“‘(¿¡".indexOf(text.charAt(first)) >= 0) {
            first++;
        }
        int space = text.indexOf(' ', first);
        String word = text.substring(first, space < 0 ? text.length() : space);
        if (word.isEmpty() || word.codePoints().anyMatch(Character::isUpperCase)) {
            return text;
        }
        int letter = word.codePointAt(0);
        return text.substring(0, first)
                + Character.toString(Character.toTitleCase(letter))
                + text.substring(first + Character.charCount(letter));
    }

    private static boolean endsWith(CharSequence text, int end, Pattern ending) {
        int from = Math.max(0, end - LOOK_BACK);
        // A cut-off window starts with a letter, so that it never passes for the start of the story.
        return ending.matcher((from > 0 ? "x" : "") + text.subSequence(from, end))
                .find();
    }
}
