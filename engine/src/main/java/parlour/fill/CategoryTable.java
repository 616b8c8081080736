package parlour.fill;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.text.Message;
import parlour.text.Resources;
import parlour.text.Unicode;

/** One language's categories and the spellings of their labels, as {@code categories/TAG.txt} lists them. */
final class CategoryTable {
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]++(?:['’]s)?");
    private static final Map<String, CategoryTable> READ = new ConcurrentHashMap<>();

    static final CategoryTable ENGLISH = new CategoryTable(Template.ENGLISH);

    private final String language;
    private final Set<String> filler;
    private final List<Category> categories;
    private final Map<String, Category> byKey = new HashMap<>();

    /** The spellings as programmers write them: "pluralnoun", "lastname". */
    private final Map<String, Category> runTogether = new HashMap<>();

    private CategoryTable(String language) {
        this.language = language;
        List<String> rows = Resources.lines(file(language));
        filler = Set.copyOf(commaSeparated(rows.get(0)));
        categories = rows.stream().skip(1).map(this::read).toList();
    }

    /** The table of a language, or the English one if it has none. */
    static CategoryTable of(String language) {
        return language.equals(Template.ENGLISH)
                ? ENGLISH
                : READ.computeIfAbsent(
                        language, tag -> Resources.find(file(tag)).isPresent() ? new CategoryTable(tag) : ENGLISH);
    }

    List<Category> categories() {
        return categories;
    }

    Optional<Category> find(String label) {
        String key = key(label);
        return Optional.ofNullable(byKey.getOrDefault(key, runTogether.get(key)));
    }

    /** What the spellings of one label share: its words in lower case and in order, less the filler. */
    String key(String label) {
        // Children and hurried teachers leave Spanish accents out.
        String plain = language.equals(Template.ENGLISH) ? label : Unicode.withoutAccents(label);
        SortedSet<String> words = new TreeSet<>();
        for (Matcher word = WORD.matcher(plain.toLowerCase(Locale.ROOT)); word.find(); ) {
            words.add(word.group().replace("'s", "").replace("’s", ""));
        }
        if (!filler.containsAll(words)) {
            words.removeAll(filler);
        }
        return String.join(" ", words);
    }

    private Category read(String row) {
        List<String> cells = Stream.of(row.split("\\|", -1)).map(String::strip).toList();
        String id = cells.get(0);
        boolean worded = cells.size() > 3;
        Category category = new Category(
                id,
                language,
                worded ? Message.verbatim(cells.get(3)) : Message.of("category.name." + id),
                worded ? Message.verbatim(cells.get(4)) : Message.of("category.hint." + id),
                commaSeparated(cells.get(1)));
        add(id, category);
        add(category.name(), category);
        commaSeparated(cells.get(2)).forEach(label -> add(label, category));
        return category;
    }

    private void add(String label, Category category) {
        Category earlier = byKey.put(key(label), category);
        runTogether.putIfAbsent(label.replace(" ", "").replace("-", ""), category);
        if (earlier != null && !earlier.equals(category)) {
            throw new IllegalStateException("\"" + label + "\" means both " + earlier.id() + " and " + category.id());
        }
    }

    private static String file(String language) {
        return "categories/" + language + ".txt";
    }

    private static List<String> commaSeparated(String cell) {
        return cell.isEmpty() ? List.of() : List.of(cell.split(", ", -1));
    }
}
