package parlour.text;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Keeps swearing, slurs and sexual words, in English and Spanish, off a shared screen. It sees through simple disguises
 * (digits and symbols for letters, stretched or spaced-out spelling, accents, look-alike alphabets) and judges a long
 * word by how it splits, so Scunthorpe and "class" get through. Playground words such as "poo" are allowed.
 */
public final class FamilyFilter {
    private static final RudeWords ANYWHERE = new RudeWords(FilterLists.read("anywhere"));
    private static final RudeWords AT_AN_EDGE = new RudeWords(FilterLists.read("edges"));
    private static final RudeWords UNMISTAKABLE = new RudeWords(FilterLists.read("anywhere", "edges"));
    private static final RudeWords JOINABLE = new RudeWords(FilterLists.read("anywhere", "edges", "joined"));
    private static final RudeWords ALONE = new RudeWords(FilterLists.read("joined", "alone"));
    private static final RudeWords PHRASES = new RudeWords(FilterLists.read("alone").stream()
            .filter(entry -> entry.contains(" "))
            .toList());
    private static final Pattern INNOCENT = Pattern.compile(FilterLists.read("innocent").stream()
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "(?<![a-z])(?:", ")")));
    private static final List<String> ORDINARY_IN_SPANISH = FilterLists.read("ordinary-es");

    /** The middle finger, the swastika, and a drawing that every teacher knows. */
    private static final Pattern RUDE_SIGN = Pattern.compile("🖕|卐|8={2,}+d");

    private static final String LOOK_ALIKES = "авсԁеһніјкморѕтухαβεηικνορτυχıłøđƒᴀʙᴄᴅᴇꜰɢʜɪᴋʟᴍɴᴏᴘʀꜱᴛᴜᴡ¢€";
    private static final String PLAIN_LETTERS = "abcdehhijkmopstyxabenikvoptuxilodfabcdefghiklmnoprstuwce";

    private static final Pattern INVISIBLE = Pattern.compile("[\\p{M}\\p{Cf}]");
    private static final Pattern HUMP = Pattern.compile("(?<=[A-Za-z][a-z])(?=[A-Z][a-z]{2})");
    private static final Pattern CONTRACTION = Pattern.compile("(?<=[a-z]{2})['’](?:s|re)(?![a-z])");
    private static final Pattern STRETCH = Pattern.compile("(.)\\1{3,}+");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}++");

    /** Letters and what may stand for them. An exclamation mark is a letter only inside a word. */
    private static final Pattern PIECE = Pattern.compile("[\\p{L}\\d@$](?:[\\p{L}\\d@$*#+]|[!|](?=[\\p{L}\\d@$]))*+");

    private static final int LONGEST_JOIN = 20;

    private final String text;
    private final List<MatchResult> pieces;
    private final List<String> ordinary;

    private FamilyFilter(String text, List<String> ordinary) {
        this.text = text;
        this.pieces = PIECE.matcher(text).results().toList();
        this.ordinary = ordinary;
    }

    /** Whether a nickname, an answer or a longer text is fit to show to a class. */
    public static boolean allows(String text) {
        return allows(text, "");
    }

    /** As {@link #allows(String)}, for text in the language of a tag such as {@code es}, where "negro" is a colour. */
    public static boolean allows(String text, String language) {
        boolean spanish = language.equals("es") || language.startsWith("es-");
        return !new FamilyFilter(undisguised(text), spanish ? ORDINARY_IN_SPANISH : List.of()).isRude();
    }

    private boolean isRude() {
        for (int i = 0; i < pieces.size(); i++) {
            if (isRudeWord(pieces.get(i).group()) || startsBrokenUpWord(i)) {
                return true;
            }
        }
        // Here digits and symbols are only decoration around a word, as in a nickname.
        return RUDE_SIGN.matcher(text).find()
                || LETTERS.matcher(text).results().anyMatch(letters -> isRudeWord(letters.group()));
    }

    private boolean isRudeWord(String word) {
        if (isNumber(word) || ordinary.contains(word)) {
            return false;
        }
        if (ALONE.spells(word)) {
            return !JoinedWord.isKnown(word);
        }
        if (!JOINABLE.hidesIn(word)) {
            return false;
        }
        return switch (JoinedWord.split(word, JOINABLE)) {
            case CLEAN -> false;
            case RUDE -> true;
            case NONE -> ANYWHERE.hidesIn(word) || AT_AN_EDGE.borders(word);
        };
    }

    /** Ordinary neighbours spell short rude words all the time, so only the unmistakable ones may span a space. */
    private boolean startsBrokenUpWord(int first) {
        StringBuilder joined = new StringBuilder(pieces.get(first).group());
        boolean spaced = false;
        boolean punctuated = false;
        for (int last = first + 1; last < pieces.size() && joined.length() < LONGEST_JOIN; last++) {
            String gap =
                    text.substring(pieces.get(last - 1).end(), pieces.get(last).start());
            spaced |= gap.chars().anyMatch(Character::isWhitespace);
            punctuated |= !gap.isBlank();
            String word = joined.append(pieces.get(last).group()).toString();
            boolean letterByLetter = word.length() == last - first + 1;
            if (isNumber(word) || (spaced && punctuated && !letterByLetter)) {
                continue;
            }
            boolean standsAlone = letterByLetter ? !spellsOn(first - 1) && !spellsOn(last + 1) : !spaced;
            if (UNMISTAKABLE.spells(word) || (standsAlone ? ALONE : PHRASES).spells(word)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a piece is one more letter of a word being spelt out, as in "c l a s s". */
    private boolean spellsOn(int index) {
        if (index < 0 || index >= pieces.size()) {
            return false;
        }
        String piece = pieces.get(index).group();
        return piece.length() == 1 && !piece.equals("a");
    }

    private static boolean isNumber(String word) {
        return word.chars().allMatch(Character::isDigit);
    }

    private static String undisguised(String text) {
        String bare = INVISIBLE
                .matcher(Unicode.withoutAccents(
                        Unicode.composed(text).replace("ño", "nyo").replace("ÑO", "NYO")))
                .replaceAll("");
        char[] letters =
                HUMP.matcher(bare).replaceAll("-").toLowerCase(Locale.ROOT).toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int alike = letters[i] < 0x80 ? -1 : LOOK_ALIKES.indexOf(letters[i]);
            letters[i] = alike < 0 ? letters[i] : PLAIN_LETTERS.charAt(alike);
        }
        String plain = STRETCH.matcher(new String(letters)).replaceAll("$1$1$1");
        return INNOCENT.matcher(CONTRACTION.matcher(plain).replaceAll("")).replaceAll("innocent");
    }
}
