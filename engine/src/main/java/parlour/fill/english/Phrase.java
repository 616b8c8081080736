package parlour.fill.english;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** An answer seen as words, so that one of them can change while the rest, and the player's capitals, stay. */
final class Phrase {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}]++(?:['’]\\p{L}++)?");
    private static final Pattern LATIN = Pattern.compile("[\\p{IsLatin}\\p{M}\\d]++");

    /** No rule of English says where the ending goes in a sum, an address or a piece of code. */
    private static final Pattern NOT_WORDS = Pattern.compile("[<>&\"=/\\\\@#$%^*_|~`+{}\\[\\]]");

    private final String text;
    private final List<MatchResult> words;

    Phrase(String text) {
        this.text = text;
        this.words = NOT_WORDS.matcher(text).find()
                ? List.of()
                : WORD.matcher(text).results().toList();
    }

    int size() {
        return words.size();
    }

    /** A word in lower case. */
    String word(int index) {
        return written(index).toLowerCase(Locale.ROOT);
    }

    /** A word as the player typed it. */
    String written(int index) {
        return words.get(index).group();
    }

    /** Whether a hyphen ties this word to the next. */
    boolean hyphenAfter(int index) {
        return index + 1 < size() && text.charAt(words.get(index).end()) == '-';
    }

    /** The phrase with a rule for lower-case words applied to one word. A word in another script is left alone. */
    String with(int index, UnaryOperator<String> rule) {
        if (index < 0 || index >= size() || !LATIN.matcher(written(index)).matches()) {
            return text;
        }
        return text.substring(0, words.get(index).start())
                + inCapitalsOf(written(index), rule.apply(word(index)))
                + text.substring(words.get(index).end());
    }

    /** Whether a word has two or more letters, all of them capitals. */
    static boolean isAllCapitals(String word) {
        return word.length() > 1 && word.chars().allMatch(Character::isUpperCase);
    }

    private static String inCapitalsOf(String written, String changed) {
        if (isAllCapitals(written)) {
            return changed.toUpperCase(Locale.ROOT);
        }
        int same = 0;
        while (same < Math.min(written.length(), changed.length())
                && Character.toLowerCase(written.charAt(same)) == changed.charAt(same)) {
            same++;
        }
        String result = written.substring(0, same) + changed.substring(same);
        return Character.isUpperCase(written.charAt(0)) ? Sentences.capitalised(result) : result;
    }
}
