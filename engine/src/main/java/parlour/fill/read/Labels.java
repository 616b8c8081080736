package parlour.fill.read;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.fill.Blank;
import parlour.fill.Category;
import parlour.fill.Template;
import parlour.text.Resources;

/** Tells a label from the other things that people put in brackets or capitals. */
final class Labels {
    /** The most characters in a label. */
    static final int MAX_LENGTH = 80;

    /** The most words in a label that has nothing but its words to show that it is one. */
    static final int MAX_WORDS = 6;

    private static final Pattern WORD = Pattern.compile("\\p{L}++");
    private static final Pattern TAGGED = Pattern.compile("\\p{L}{3,}+[_ #-]?\\d\\d?|\\p{L}++(?:_[\\p{L}\\d]++)++");
    private static final Pattern AWAITS_A_WORD = Pattern.compile(
            "(?i)(?:\\b(?:an?|the|my|your|his|our|their|some|of|to|with|in|at|from|very|named|called|favou?rite)"
                    + "|a\\(n\\)) \\z");
    private static final int LOOK_BACK = 12;
    private static final Set<String> LABEL_WORDS = words("label-words.txt");
    private static final Set<String> REMARK_WORDS = words("remark-words.txt");

    private Labels() {}

    /** Whether the label names a known category. */
    static boolean isKnown(String label) {
        return isKnown(label, Template.ENGLISH);
    }

    /** Whether the label names a category of a language, or an English one. */
    static boolean isKnown(String label, String language) {
        return label.length() <= MAX_LENGTH
                && Blank.of(label).inLanguage(language).category().isPresent();
    }

    /** Whether it has a number or underscores, as {@code villain1} and {@code BAND_NAME} have and prose does not. */
    static boolean isTagged(String label) {
        return TAGGED.matcher(label).matches();
    }

    /** Whether it is built round a word that labels use, as "type of cheese" is. */
    static boolean soundsLikeOne(String label) {
        return wordsOf(label).stream().anyMatch(Labels::isLabelWord);
    }

    /** Whether it has a word that belongs to an aside or to shouting, as "which I love" has. */
    static boolean soundsLikeARemark(String label) {
        return wordsOf(label).stream().anyMatch(REMARK_WORDS::contains);
    }

    /** Whether the sentence needs a word at this offset, as it does after "the". A remark cannot stand there. */
    static boolean fillsAGap(String text, int offset) {
        return AWAITS_A_WORD
                .matcher(text)
                .useTransparentBounds(true)
                .region(Math.max(0, offset - LOOK_BACK), offset)
                .find();
    }

    static List<String> wordsOf(String label) {
        return WORD.matcher(label.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static boolean isLabelWord(String word) {
        String singular = word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
        return LABEL_WORDS.contains(word)
                || LABEL_WORDS.contains(singular)
                || (singular.length() > 2 && Category.forLabel(singular).isPresent());
    }

    private static Set<String> words(String file) {
        return Resources.lines("english/" + file).stream()
                .flatMap(line -> wordsOf(line).stream())
                .collect(Collectors.toUnmodifiableSet());
    }
}
