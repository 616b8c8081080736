package parlour.fill.english;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes nouns plural. */
public final class Nouns {
    private static final Map<String, String> IRREGULAR = new HashMap<>();

    /** Irregular nouns that also end longer words, as in "bookshelf". */
    private static final Map<String, String> ENDINGS = new HashMap<>();

    static {
        for (List<String> row : WordTable.rows("irregular-nouns.txt")) {
            String singular = row.get(0);
            (singular.startsWith("-") ? ENDINGS : IRREGULAR).put(singular.replace("-", ""), row.get(1));
        }
    }

    private static final Set<String> IRREGULAR_PLURALS = Set.copyOf(IRREGULAR.values());
    private static final Set<String> REGULAR = WordTable.words("regular-nouns.txt");
    private static final Set<String> NAMES_IN_Y = WordTable.words("names-in-y.txt");
    private static final Set<String> NAMES_WITH_A_CAPITAL = WordTable.words("names-with-a-capital.txt");
    private static final Set<String> SHORT_WORDS = WordTable.words("short-words.txt");

    /** The noun that counts comes before these: "cups of tea", "mothers-in-law", "passers-by". */
    private static final Set<String> AFTER_THE_HEAD = Set.of("of", "in", "on", "with", "from", "for", "at", "by");

    private static final Pattern SINGULAR_IN_S = Pattern.compile(".*(?:ss|(?<![aeo])us|ous|sis|[a-z]{3}itis)");
    private static final Pattern PLURAL_IN_US =
            Pattern.compile("(?:men|em|gn|gur|tut|haik|tiramis|carib|sudok|tof)o?us");
    private static final Pattern ONE = Pattern.compile("^an? (?=\\p{L})");
    private static final Pattern HISSING = Pattern.compile(".*(?:[sxz]|[cs]h)");
    private static final Pattern HARD_CH = Pattern.compile(".*(?:stomach|(?:mon|tri|olig)arch|epoch|^loch|tech|czech)");
    private static final Pattern CONSONANT_Y = Pattern.compile(".*(?:[^aeiou]|qu)y");

    private Nouns() {}

    /** The plural of a noun or noun phrase. One that is plural already stays as it is. */
    public static String plural(String typed) {
        String noun = ONE.matcher(typed).replaceFirst("");
        Phrase phrase = new Phrase(noun);
        int head = head(phrase);
        if (head < 0) {
            return noun;
        }
        String written = phrase.written(head);
        if (isInitials(written) && noun.endsWith(written)) {
            return noun + "s";
        }
        if (written.length() > 2 && written.endsWith("s") && Phrase.isAllCapitals(chop(written, 1))) {
            return noun;
        }
        boolean name = Character.isUpperCase(written.charAt(0)) && NAMES_WITH_A_CAPITAL.contains(phrase.word(head));
        return name ? pluralOfName(noun) : phrase.with(head, Nouns::pluralOfWord);
    }

    /** The plural of a proper name, which keeps its spelling: "Marys", "Wolfs", "Joneses". */
    public static String pluralOfName(String name) {
        Phrase phrase = new Phrase(name);
        return phrase.with(head(phrase), word -> word.endsWith("y") ? word + "s" : withS(word));
    }

    /** A word with the regular -s or -es that nouns and verbs share. */
    static String withS(String word) {
        if (word.endsWith("quiz") || word.equals("fez") || word.equals("whiz")) {
            return word + "zes";
        }
        if (HISSING.matcher(word).matches() && !HARD_CH.matcher(word).matches()) {
            return word + "es";
        }
        return CONSONANT_Y.matcher(word).matches() ? chop(word, 1) + "ies" : word + "s";
    }

    /** Whether a word's final s is an ending ("dogs") and not part of the word itself ("bus"). */
    static boolean endsInAddedS(String word) {
        return word.length() > 1
                && word.endsWith("s")
                && !REGULAR.contains(word)
                && (!SINGULAR_IN_S.matcher(word).matches()
                        || PLURAL_IN_US.matcher(word).matches());
    }

    static String chop(String word, int letters) {
        return word.substring(0, word.length() - letters);
    }

    private static int head(Phrase phrase) {
        for (int i = 1; i < phrase.size(); i++) {
            String before = phrase.word(i - 1);
            // In "walk-in wardrobe" the small word belongs to what comes before it.
            boolean leadsOn = i + 1 < phrase.size() && phrase.hyphenAfter(i - 1) == phrase.hyphenAfter(i);
            boolean doer = i + 1 == phrase.size() && before.matches("passers?|runners?|hangers?");
            if (doer
                    ? phrase.hyphenAfter(i - 1)
                    : leadsOn && AFTER_THE_HEAD.contains(phrase.word(i)) && !before.equals("jack")) {
                return i - 1;
            }
        }
        return phrase.size() - 1;
    }

    private static boolean isInitials(String written) {
        String word = written.toLowerCase(Locale.ROOT);
        return Phrase.isAllCapitals(written)
                && written.length() <= 3
                && !SHORT_WORDS.contains(word)
                && !word.endsWith("s");
    }

    private static String pluralOfWord(String word) {
        if (NAMES_IN_Y.contains(word)) {
            return word + "s";
        }
        if (REGULAR.contains(word)) {
            return withS(word);
        }
        String irregular = IRREGULAR.get(word);
        if (irregular != null || IRREGULAR_PLURALS.contains(word)) {
            return irregular != null ? irregular : word;
        }
        for (Map.Entry<String, String> ending : ENDINGS.entrySet()) {
            if (word.endsWith(ending.getValue())) {
                return word;
            }
            if (word.endsWith(ending.getKey())) {
                return chop(word, ending.getKey().length()) + ending.getValue();
            }
        }
        return endsInAddedS(word) ? word : withS(word);
    }
}
