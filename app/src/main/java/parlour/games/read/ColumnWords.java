package parlour.games.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import parlour.games.Column;
import parlour.games.Folding;
import parlour.games.HeadingWords;

/** Tells what a column is for from its name, by the words in {@code column-words.txt}. */
final class ColumnWords {
    /** The rank of a column that does not hold names. */
    static final int NOT_A_NAME = Integer.MAX_VALUE;

    private static final int LONGEST_NAME = 80;
    // PowerShell, which Playnite's scripts use, exports a list as the name of its type: System.Object[].
    private static final Pattern CODE = Pattern.compile(
            "[-+]?[\\d.,]+|\\p{XDigit}{8}-[-\\p{XDigit}]{27}|true|false|System\\.[\\w.`]+\\[[\\w.]*]",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern ASIDE = Pattern.compile("\\(.*\\)|\\[.*]");
    private static final HeadingWords LISTS = new HeadingWords("column-words.txt");
    private static final Set<String> TAG_WORDS = Set.copyOf(list("tags"));

    private ColumnWords() {}

    static List<String> list(String name) {
        return LISTS.get(name);
    }

    /** Whether a name is one of a list's words. */
    static boolean isIn(String list, String name) {
        return list(list).contains(Folding.letters(name));
    }

    /** Whether text is a number, an id or a truth value, which nobody would search for as a tag. */
    static boolean isCode(String text) {
        return CODE.matcher(text).matches();
    }

    /** How surely a column holds the games' names; the lowest rank wins. */
    static int nameRank(String column) {
        if (column.length() > LONGEST_NAME) {
            return NOT_A_NAME;
        }
        List<String> sure = list("name");
        String letters = Folding.letters(ASIDE.matcher(column).replaceAll(""));
        if (sure.contains(letters)) {
            return sure.indexOf(letters);
        }
        for (String wrapper : list("wrappers")) {
            if (letters.startsWith(wrapper) && sure.contains(letters.substring(wrapper.length()))) {
                return sure.size();
            }
        }
        int loose = list("loose-name").indexOf(letters);
        if (loose >= 0) {
            return sure.size() + 1 + loose;
        }
        List<String> words = words(column);
        words.removeAll(list("beside-name"));
        words.removeAll(list("loose-name"));
        if (words.size() == 1 && sure.contains(words.get(0))) {
            return sure.size();
        }
        // A header in two languages, such as "Titel / Title".
        int slash = column.indexOf('/');
        return slash > 0 && !column.substring(slash + 1).isBlank() ? nameRank(column.substring(0, slash)) : NOT_A_NAME;
    }

    /** Whether a column can only be the name, so that it may stand in where a better one is empty. */
    static boolean isSureName(String column) {
        return nameRank(column) < list("name").size();
    }

    /** Whether the heading of the names is English, in which case the other headings can be trusted too. */
    static boolean isEnglish(String nameColumn) {
        String letters = Folding.letters(nameColumn);
        return letters.contains("name")
                || letters.contains("title")
                || letters.contains("game")
                || letters.equals("primary");
    }

    static boolean holdsTags(String column) {
        if (column.length() > LONGEST_NAME) {
            return false;
        }
        List<String> words = words(column);
        if (TAG_WORDS.contains(Folding.letters(column))) {
            return true;
        }
        if (words.isEmpty() || words.stream().anyMatch(list("not-tags")::contains)) {
            return false;
        }
        for (int split = 0; split < words.size(); split++) {
            if (isTagWord(words.subList(split, words.size())) || isTagWord(words.subList(0, split))) {
                return true;
            }
        }
        return list("whole-tags").contains(String.join("", words));
    }

    /** The tag that a column of ticks stands for: Action, for {@code GenreIsAction} or {@code Genre: Action}. */
    static Optional<String> tickedTag(String column) {
        String[] parts = column.split("[ _:.]+|(?<=\\p{Ll})(?=\\p{Lu})", 2);
        if (parts.length < 2 || !(isIn("tags", parts[0]) || parts[0].equals("Cat"))) {
            return Optional.empty();
        }
        String tag = parts[1].replaceFirst("^(Is(?=\\p{Lu})|is[ _])", "")
                .replaceAll("[_?]", " ")
                .strip();
        boolean aboutTags = words(tag).stream().allMatch(list("not-ticks")::contains);
        return aboutTags ? Optional.empty() : Optional.of(tag);
    }

    private static boolean isTagWord(List<String> words) {
        String joined = String.join("", words);
        return TAG_WORDS.contains(joined)
                || list("prefixes").stream()
                        .anyMatch(prefix ->
                                joined.startsWith(prefix) && TAG_WORDS.contains(joined.substring(prefix.length())));
    }

    private static List<String> words(String column) {
        List<String> words = new ArrayList<>(Column.words(ASIDE.matcher(column).replaceAll("")));
        words.removeIf(ColumnWords::isCode);
        return words;
    }
}
