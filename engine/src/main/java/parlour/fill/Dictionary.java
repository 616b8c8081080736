package parlour.fill;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.text.Resources;

/** The words that Parlour suggests for a blank: its own lists, and any that a user adds. Immutable. */
public final class Dictionary {
    private static final String LIST_ENDING = ".txt";

    /** A comma between digits belongs to a number, as in 5,000. */
    private static final Pattern SEPARATOR = Pattern.compile("[;\t]|(?<!\\d),|,(?!\\d{3}\\b)");

    private static final Map<String, List<String>> OWN_LISTS = new ConcurrentHashMap<>();

    private final Map<String, List<String>> extended;

    private Dictionary(Map<String, List<String>> extended) {
        this.extended = Map.copyOf(extended);
    }

    /** Parlour's own words. */
    public static Dictionary bundled() {
        return new Dictionary(Map.of());
    }

    /** This dictionary and more words for a label, known or not: one a line or between commas, with # comments. */
    public Dictionary with(String label, String list) {
        Map<String, List<String>> lists = new HashMap<>(extended);
        lists.put(
                key(label),
                Stream.concat(words(label).stream(), entries(list)).distinct().toList());
        return new Dictionary(lists);
    }

    /** The words for a label in any of its spellings; none if no list answers to it. */
    public List<String> words(String label) {
        List<String> words = extended.get(key(label));
        return words != null
                ? words
                : Category.forLabel(label).map(Dictionary::ownList).orElse(List.of());
    }

    /** A random word for a label that is not among those already used, unless they all are. */
    Optional<String> pick(String label, RandomGenerator random, Collection<String> used) {
        List<String> words = words(label);
        if (words.isEmpty()) {
            return Optional.empty();
        }
        String first = words.get(random.nextInt(words.size()));
        if (!used.contains(first)) {
            return Optional.of(first);
        }
        List<String> fresh = words.stream().filter(word -> !used.contains(word)).toList();
        return Optional.of(fresh.isEmpty() ? first : fresh.get(random.nextInt(fresh.size())));
    }

    private static String key(String label) {
        return CategoryTable.key(Category.forLabel(label).map(Category::id).orElse(label));
    }

    private static List<String> ownList(Category category) {
        return OWN_LISTS.computeIfAbsent(
                category.id(),
                id -> entries(Resources.text("words/" + id + LIST_ENDING)).toList());
    }

    private static Stream<String> entries(String list) {
        return list.lines()
                .filter(line -> !line.strip().startsWith("#"))
                .flatMap(SEPARATOR::splitAsStream)
                .map(String::strip)
                .filter(entry -> !entry.isEmpty());
    }
}
