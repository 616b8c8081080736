package parlour.games;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a column's name suggests that it means, by the words in {@code meaning-words.txt}. The name must be one word for
 * a meaning with nothing around it but words such as "min", "number of" and "hours".
 *
 * @param word the word for the meaning
 * @param rank how good that word is; the lowest wins
 * @param around the other words
 */
public record Heading(Meaning meaning, String word, int rank, Set<String> around) {
    private static final int LONGEST = 60;
    private static final HeadingWords WORDS = new HeadingWords("meaning-words.txt");
    private static final Pattern ASIDE = Pattern.compile("\\(.*\\)|\\[.*]");
    private static final Set<String> BESIDE = new HashSet<>();

    static {
        List.of("beside", "least", "most", "in-seconds", "in-minutes", "in-hours", "of-many")
                .forEach(list -> BESIDE.addAll(WORDS.get(list)));
    }

    /** Whether a column's cells are needed to work out what its list's columns mean. */
    public static boolean mayMatter(String column) {
        return !of(column).isEmpty();
    }

    /** Whether a column's name suggests something that its owner would not show to guests. */
    public static boolean isPrivate(String column) {
        String letters = Folding.letters(column);
        return WORDS.get("private").stream().anyMatch(letters::contains)
                || Column.words(column).stream().anyMatch(WORDS.get("private-word")::contains);
    }

    /** Whether a column is of a kind in which lists write 0 for what they do not know, as a rank is. */
    static boolean hasNoZero(String column) {
        List<String> words = Column.words(column);
        return words.stream().anyMatch(WORDS.get("no-zero")::contains)
                && words.stream().noneMatch(WORDS.get("has-zero")::contains);
    }

    /** Whether a name is one of a list's words. */
    static boolean isIn(String list, String column) {
        return WORDS.get(list).contains(Folding.letters(column));
    }

    /** Each thing that a column might mean. */
    static List<Heading> of(String column) {
        List<Heading> found = new ArrayList<>();
        if (column.length() <= LONGEST) {
            String whole = Folding.letters(column);
            String bare = Folding.letters(ASIDE.matcher(column).replaceAll(""));
            for (Meaning meaning : Meaning.values()) {
                in(whole, meaning).or(() -> in(bare, meaning)).ifPresent(found::add);
            }
        }
        return found;
    }

    /** Whether one of a list's words stands beside the word for the meaning. */
    boolean has(String list) {
        return WORDS.get(list).stream().anyMatch(around::contains);
    }

    private static Optional<Heading> in(String letters, Meaning meaning) {
        List<String> words = WORDS.get(meaning.key());
        for (int rank = 0; rank < words.size(); rank++) {
            String word = words.get(rank);
            int at = letters.indexOf(word);
            if (at >= 0) {
                Set<String> around = new HashSet<>();
                if (split(letters.substring(0, at), around) && split(letters.substring(at + word.length()), around)) {
                    return Optional.of(new Heading(meaning, word, rank, around));
                }
            }
        }
        return Optional.empty();
    }

    /** Headings such as minplaytime have no spaces, so the longest known words are taken from the front. */
    private static boolean split(String letters, Set<String> words) {
        for (int end = letters.length(); end > 0; end--) {
            if (BESIDE.contains(letters.substring(0, end)) && split(letters.substring(end), words)) {
                words.add(letters.substring(0, end));
                return true;
            }
        }
        return letters.isEmpty();
    }
}
