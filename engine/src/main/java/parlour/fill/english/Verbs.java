package parlour.fill.english;

import static parlour.fill.english.Nouns.chop;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts verbs into the past, the -ing form and the -s form. A verb typed with an ending already stays as it is. */
public final class Verbs {
    private static final Map<String, String> PAST = new HashMap<>();
    private static final Set<String> PAST_FORMS = new HashSet<>();

    static {
        for (List<String> row : WordTable.rows("irregular-verbs.txt")) {
            PAST.put(row.get(0), row.get(1));
            PAST_FORMS.addAll(row.subList(1, row.size()));
        }
    }

    /** Verbs that only look as if they had an ending or an irregular verb inside: "need", "relay". */
    private static final Set<String> REGULAR = WordTable.words("regular-verbs.txt");

    /** Longer verbs that are stressed on the last syllable, or double their last letter anyway. */
    private static final Set<String> DOUBLING = WordTable.words("doubling-verbs.txt");

    private static final List<String> PREFIXES =
            List.of("re", "un", "mis", "out", "over", "under", "up", "with", "fore", "pre", "off", "de", "be");

    /** Verbs that follow a word saying how, as in "scuba dive". In other phrases the verb comes first: "give up". */
    private static final Set<String> TRAILING = WordTable.words("trailing-verbs.txt");

    private static final Set<String> LEADING = Set.of("go", "goes", "went", "going", "do", "start", "stop", "keep");
    private static final Set<String> PARTICLES = Set.of("up", "down", "in", "out", "on", "off", "over", "away");

    private static final Pattern ONE_SHORT_SYLLABLE = Pattern.compile("(?:s?qu|y?[^aeiouy]*+)[aeiouy][bdfgklmnprtvz]");

    /** What follows a prefix must start as a word can: "re-run" doubles, but "render" is not "re-nder". */
    private static final Pattern STARTS_LIKE_A_WORD =
            Pattern.compile("(?:[^aeiou]|[bcfgps]l|[bcdfgptw]r|[cstw]h|s[ckmnpqtw][lr]?|[st]hr|[dt]w|kn)[aeiouy].+");

    private static final Pattern BRITISH_L =
            Pattern.compile(".*[aeiouy].*(?:[^aeiou][eio]|[^aeiou]a|qua)l|.*(?:fue|due|dia)l");
    private static final Pattern PAIR = Pattern.compile("(\\p{L}++)( and | or )(\\p{L}++)");
    private static final Pattern HAS_ING = Pattern.compile(".*[aeiouy].*ing");
    private static final Pattern HAS_ED = Pattern.compile(".*[aeiouy].*ed");
    private static final Pattern SILENT_E = Pattern.compile(".*[aeiouy].*(?<![eioy])e|.*ue");
    private static final Pattern TAKES_ES = Pattern.compile("(?:re|un|out|over|under|for)?[dg]o|echo|veto|torpedo");

    private Verbs() {}

    /** The simple past: "gave up", "flew", "stopped". */
    public static String past(String verb) {
        return inflect(verb, Verbs::pastOfWord);
    }

    /** The form in -ing: "editing", "running", "tying". */
    public static String ing(String verb) {
        return inflect(verb, Verbs::ingOfWord);
    }

    /** The form that follows "she": "goes", "tries", "has". */
    public static String thirdPerson(String verb) {
        return inflect(verb, Verbs::thirdPersonOfWord);
    }

    private static String inflect(String verb, UnaryOperator<String> rule) {
        boolean infinitive = verb.regionMatches(true, 0, "to ", 0, 3);
        Matcher pair = PAIR.matcher(verb);
        if (pair.matches()) {
            return inflect(pair.group(1), rule) + pair.group(2) + inflect(pair.group(3), rule);
        }
        Phrase phrase = new Phrase(infinitive ? verb.substring(3) : verb);
        int head = 0;
        while (head + 1 < phrase.size() && onlyLeadsUpToTheVerb(phrase, head)) {
            head++;
        }
        return phrase.with(head, rule);
    }

    private static boolean onlyLeadsUpToTheVerb(Phrase phrase, int index) {
        String word = phrase.word(index);
        String next = phrase.word(index + 1);
        if (PARTICLES.contains(next)) {
            return false;
        }
        return phrase.hyphenAfter(index)
                || (word.endsWith("ly") && word.length() > 5 && !word.endsWith("ply"))
                || (!LEADING.contains(word) && TRAILING.stream().anyMatch(verb -> isFormOf(verb, next)));
    }

    private static boolean isFormOf(String verb, String word) {
        return List.of(verb, pastOfWord(verb), ingOfWord(verb), thirdPersonOfWord(verb))
                .contains(word);
    }

    private static String pastOfWord(String word) {
        Optional<String> irregular = irregularPast(word);
        if (irregular.isPresent() || hasEnding(word)) {
            return irregular.orElse(word);
        }
        if (word.endsWith("e")) {
            return word + "d";
        }
        return Nouns.withS(word).endsWith("ies") && word.endsWith("y") ? chop(word, 1) + "ied" : stem(word) + "ed";
    }

    private static String ingOfWord(String word) {
        if (hasEnding(word)) {
            return word;
        }
        if (word.endsWith("ie") && word.length() <= 5) {
            return chop(word, 2) + "ying";
        }
        boolean dropsE = SILENT_E.matcher(word).matches() && !word.equals("singe");
        return (dropsE ? chop(word, 1) : stem(word)) + "ing";
    }

    private static String thirdPersonOfWord(String word) {
        return switch (word) {
            case "be", "am", "are" -> "is";
            case "have" -> "has";
            default -> hasEnding(word) ? word : TAKES_ES.matcher(word).matches() ? word + "es" : Nouns.withS(word);
        };
    }

    private static boolean hasEnding(String word) {
        if (REGULAR.contains(word) || irregularPast(word).isPresent()) {
            return false;
        }
        return HAS_ING.matcher(word).matches()
                || HAS_ED.matcher(word).matches()
                || Nouns.endsInAddedS(word)
                || roots(word).stream().anyMatch(PAST_FORMS::contains);
    }

    private static Optional<String> irregularPast(String word) {
        return roots(word).stream()
                .filter(root -> PAST.containsKey(root) && !REGULAR.contains(word))
                .findFirst()
                .map(root -> chop(word, root.length()) + PAST.get(root));
    }

    /** The word, then what is left of it after each prefix that it may have. */
    private static List<String> roots(String word) {
        return Stream.concat(
                        Stream.of(word),
                        PREFIXES.stream().filter(word::startsWith).map(prefix -> word.substring(prefix.length())))
                .toList();
    }

    /** The word as it is spelt before an ending that starts with a vowel. */
    private static String stem(String word) {
        if (word.endsWith("ic") || word.endsWith("ac")) {
            return word + "k";
        }
        boolean doubles = DOUBLING.contains(word) || (!REGULAR.contains(word) && doublesByRule(word));
        return doubles ? word + word.charAt(word.length() - 1) : word;
    }

    private static boolean doublesByRule(String word) {
        return BRITISH_L.matcher(word).matches()
                || roots(word).stream()
                        .filter(root -> root.equals(word)
                                || STARTS_LIKE_A_WORD.matcher(root).matches())
                        .anyMatch(root -> DOUBLING.contains(root)
                                || ONE_SHORT_SYLLABLE.matcher(root).matches());
    }
}
