package parlour.fill;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.text.Resources;

/** The known categories and the spellings of their labels, as {@code categories.txt} lists them. */
final class CategoryTable {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]++(?:['’]s)?");
    private static final Set<String> FILLER = Set.of(
            "a", "an", "the", "of", "in", "with", "type", "kind", "another", "ending", "ends", "end", "that", "tense");

    static final CategoryTable BUNDLED = new CategoryTable(Resources.lines("categories.txt"));

    private final List<Category> categories;
    private final Map<String, Category> byKey = new HashMap<>();

    /** The spellings as programmers write them: "pluralnoun", "lastname". */
    private final Map<String, Category> runTogether = new HashMap<>();

    private CategoryTable(List<String> rows) {
        List<Category> read = new ArrayList<>();
        for (String row : rows) {
            List<String> cells =
                    Stream.of(row.split("\\|", -1)).map(String::strip).toList();
            Category category = new Category(cells.get(0), cells.get(1), cells.get(2), commaSeparated(cells.get(3)));
            read.add(category);
            add(category.id(), category);
            add(category.name(), category);
            commaSeparated(cells.get(4)).forEach(label -> add(label, category));
        }
        categories = List.copyOf(read);
    }

    List<Category> categories() {
        return categories;
    }

    Optional<Category> find(String label) {
        String key = key(label);
        return Optional.ofNullable(byKey.getOrDefault(key, runTogether.get(key)));
    }

    /** What the spellings of one label share: its words in lower case and in order, less the filler. */
    static String key(String label) {
        SortedSet<String> words = new TreeSet<>();
        for (Matcher word = WORD.matcher(label.toLowerCase(Locale.ROOT)); word.find(); ) {
            words.add(word.group().replace("'s", "").replace("’s", ""));
        }
        if (!FILLER.containsAll(words)) {
            words.removeAll(FILLER);
        }
        return String.join(" ", words);
    }

    private void add(String label, Category category) {
        Category earlier = byKey.put(key(label), category);
        runTogether.putIfAbsent(label.replaceAll("[ -]", ""), category);
        if (earlier != null && !earlier.equals(category)) {
            throw new IllegalStateException("\"" + label + "\" means both " + earlier.id() + " and " + category.id());
        }
    }

    private static List<String> commaSeparated(String cell) {
        return cell.isEmpty() ? List.of() : List.of(cell.split(", ", -1));
    }
}
