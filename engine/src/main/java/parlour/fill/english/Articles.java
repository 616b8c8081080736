package parlour.fill.english;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.text.Unicode;

/** Chooses "a" or "an". Sound decides, not spelling: "an hour", "a unicorn", "an MRI", "a NASA probe". */
public final class Articles {
    private static final Pattern FIRST_WORD = Pattern.compile("\\d++(?:,\\d{3})*+|(?i:s['’](?=\\p{L}{2}))?\\p{L}++");
    private static final String LETTERS_NAMED_WITH_A_VOWEL = "aefhilmnorsx";

    private static final Pattern SILENT_H = Pattern.compile("h(?:our(?!i)|onest|onou?r|onorab|eir|ors$)");

    /** Vowels that are said as "you" or "w". */
    private static final Pattern GLIDE = Pattern.compile("eu(?!ler)|ew|one(?!r|i|g|al)|once|oui|u[aei]"
            + "|uni(?!m(?!od)|n|d(?!ir|im)|r|ss|tem)|unanim|unary|unesco|ukr"
            + "|u(?!n|p[aeiou]|m[ai]|ber|gh|lan|zi|zb|don|du)[b-df-hj-np-tv-z][aeiouy]");

    private static final Pattern NO_VOWEL = Pattern.compile("[b-df-hj-np-tv-xz]++");
    private static final Pattern NOISE = Pattern.compile("h+m+|m{2,}(?:h+m+|p+h+)?|hmph|s+h{2,}|sh|s{3,}|mrs?|st");

    /** As in "mRNA". */
    private static final Pattern LETTER_THEN_CAPITALS = Pattern.compile("\\p{Ll}\\p{Lu}{2}");

    /** How a word that can be said aloud begins. */
    private static final Pattern SAYABLE =
            Pattern.compile("(?:[aeiou]|(?:[b-df-hj-np-tv-z]|f[lr]|rh|s[chklmnptw]|s[cpt]r|shr|spl|squ)[aeiouy]).*");

    private static final Set<String> SPELT_OUT = WordTable.words("spelt-out.txt");
    private static final Set<String> SAID_AS_WORDS = WordTable.words("short-words.txt");

    private Articles() {}

    /** The article, in lower case, that goes before a word or phrase. */
    public static String before(String phrase) {
        Matcher first = FIRST_WORD.matcher(Unicode.withoutAccents(phrase));
        return first.find() && startsWithVowelSound(first.group().replaceAll("['’]", "")) ? "an" : "a";
    }

    private static boolean startsWithVowelSound(String written) {
        String word = written.toLowerCase(Locale.ROOT);
        char first = word.charAt(0);
        if (Character.isDigit(first)) {
            return numberStartsWithVowelSound(word);
        }
        if (isSpeltOut(written, word)) {
            return LETTERS_NAMED_WITH_A_VOWEL.indexOf(first) >= 0;
        }
        if ("aeiouæœø".indexOf(first) >= 0) {
            return !GLIDE.matcher(word).lookingAt();
        }
        return SILENT_H.matcher(word).lookingAt()
                || word.startsWith("yt")
                || word.startsWith("yv")
                || (first == 'x' && "aeiouy".indexOf(word.charAt(1)) < 0);
    }

    /** Eight, eleven and eighteen lead, alone or as thousands; 1100 and 1850 are read in hundreds. */
    private static boolean numberStartsWithVowelSound(String number) {
        int digits = number.replace(",", "").length();
        boolean leadsWithPair = digits % 3 == 2 || (digits == 4 && !number.contains(","));
        return number.startsWith("8") || (leadsWithPair && (number.startsWith("11") || number.startsWith("18")));
    }

    private static boolean isSpeltOut(String written, String word) {
        if (word.length() == 1 || SPELT_OUT.contains(word)) {
            return true;
        }
        if (NO_VOWEL.matcher(word).matches()) {
            return !NOISE.matcher(word).matches();
        }
        int capitals = 0;
        while (capitals < written.length() && Character.isUpperCase(written.charAt(capitals))) {
            capitals++;
        }
        // Children also type ordinary words in capitals, so a short one is looked up and a long one is tried aloud.
        if (capitals < 2) {
            return LETTER_THEN_CAPITALS.matcher(written).lookingAt();
        }
        String initials = word.substring(0, capitals);
        if (SPELT_OUT.contains(initials) || SAID_AS_WORDS.contains(initials)) {
            return SPELT_OUT.contains(initials);
        }
        return capitals <= 3 || !SAYABLE.matcher(word).matches();
    }
}
