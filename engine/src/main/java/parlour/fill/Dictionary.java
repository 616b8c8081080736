package parlour.fill;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.text.Resources;

/** The words that Parlour suggests for a blank: its own lists, and any that a user adds. */
public final class Dictionary {
    /** A comma between digits belongs to a number, as in 5,000. */
    private static final Pattern SEPARATOR = Pattern.compile("[;\t]|(?<!\\d),|,(?!\\d{3}\\b)");

    private static final Map<String, List<String>> OWN_LISTS = new ConcurrentHashMap<>();

    private final Map<String, List<String>> extended;
    private final @Nullable RecentWords recent;

    private Dictionary(Map<String, List<String>> extended, @Nullable RecentWords recent) {
        this.extended = Map.copyOf(extended);
        this.recent = recent;
    }

    /** Parlour's own words. */
    public static Dictionary bundled() {
        return of(Map.of());
    }

    /** Parlour's own words, and lists that {@link #listsFor} gave. */
    public static Dictionary of(Map<String, List<String>> lists) {
        return new Dictionary(lists, null);
    }

    /** This dictionary and more words for a label, known or not: one a line or between commas, with # comments. */
    public Dictionary with(String language, String label, String list) {
        Map<String, List<String>> lists = new HashMap<>(extended);
        lists.put(
                key(language, label),
                Stream.concat(words(language, label).stream(), entries(list))
                        .distinct()
                        .toList());
        return new Dictionary(lists, recent);
    }

    /** This dictionary, resting each word after it is suggested, so that the next stories get others. */
    public Dictionary resting(RecentWords suggested) {
        return new Dictionary(extended, suggested);
    }

    /** The words for a label in any of its spellings; none if no list in that language answers to it. */
    public List<String> words(String language, String label) {
        List<String> words = extended.get(key(language, label));
        return words != null
                ? words
                : Category.forLabel(label, language)
                        .filter(category -> category.language().equals(language))
                        .map(Dictionary::ownList)
                        .orElse(List.of());
    }

    /** The user's lists that some templates draw on, to take along with them. */
    public Map<String, List<String>> listsFor(List<Template> templates) {
        Map<String, List<String>> lists = new TreeMap<>(extended);
        lists.keySet()
                .retainAll(templates.stream()
                        .flatMap(template -> template.blanks().stream())
                        .map(blank -> key(blank.language(), listFor(blank)))
                        .collect(Collectors.toSet()));
        return lists;
    }

    /** A random word for a blank that is not among those already used, unless they all are. */
    Optional<String> pick(Blank blank, RandomGenerator random, Collection<String> used) {
        String label = listFor(blank);
        List<String> words = words(blank.language(), label);
        if (words.isEmpty()) {
            return Optional.empty();
        }
        String key = key(blank.language(), label);
        List<String> fresh = without(without(words, used), recent == null ? List.of() : recent.of(key));
        String word = fresh.get(random.nextInt(fresh.size()));
        if (recent != null) {
            recent.add(key, word, words.size());
        }
        return Optional.of(word);
    }

    /** The label under which a blank's words are kept. A user's list for the very label wins. */
    private String listFor(Blank blank) {
        return words(blank.language(), blank.label()).isEmpty()
                ? blank.category().map(Category::id).orElse(blank.prompt())
                : blank.label();
    }

    private static List<String> without(List<String> words, Collection<String> avoided) {
        List<String> left =
                words.stream().filter(word -> !avoided.contains(word)).toList();
        return left.isEmpty() ? words : left;
    }

    private static String key(String language, String label) {
        return language + ":"
                + CategoryTable.of(language)
                        .key(Category.forLabel(label, language)
                                .map(Category::id)
                                .orElse(label));
    }

    private static List<String> ownList(Category category) {
        String folder = category.language().equals(Template.ENGLISH) ? "" : category.language() + "/";
        return OWN_LISTS.computeIfAbsent(
                "words/" + folder + category.id() + ".txt",
                file -> entries(Resources.text(file)).toList());
    }

    private static Stream<String> entries(String list) {
        return list.lines()
                .filter(line -> !line.strip().startsWith("#"))
                .flatMap(SEPARATOR::splitAsStream)
                .map(String::strip)
                .filter(entry -> !entry.isEmpty());
    }
}
