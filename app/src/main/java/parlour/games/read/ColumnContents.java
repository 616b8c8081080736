package parlour.games.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import parlour.games.Column;
import parlour.games.Folding;
import parlour.games.Heading;

/** Tells columns by what is in them, for a header in a language or in words that Parlour does not know. */
final class ColumnContents {
    private static final int FEWEST_ROWS = 3;
    private static final int CELLS_TRIED = 400;
    private static final int LONGEST_TAG = 45;
    private static final Set<String> KNOWN_TAGS = Set.copyOf(ColumnWords.list("known-tags"));
    private static final Set<String> OTHER_THINGS = Set.copyOf(ColumnWords.list("other-things"));
    private static final Pattern AGE_RATING = Pattern.compile("(?i)(?:pegi|esrb|usk|cero|acb|grac|class_?ind)\\b.*");
    private static final Pattern LAUNCHER_CELL = Pattern.compile("True|False|\\p{XDigit}{8}-[-\\p{XDigit}]{27}");

    private final Map<String, List<Datum>> cells;
    private final int rows;

    /** {@code cells} has the filled cells of each column in the first {@code rows} rows. */
    ColumnContents(Map<String, List<Datum>> cells, int rows) {
        this.cells = cells;
        this.rows = rows;
    }

    /** Whether a column holds labels such as PEGI 12, which many languages head with their word for category. */
    static boolean areAgeRatings(List<String> items) {
        return !items.isEmpty() && share(items, AGE_RATING.asMatchPredicate()) > 0.5;
    }

    /**
     * The first column of words, if nearly every row has others. There is none unless the top row is plainly a header
     * and some other column is plainly about games.
     */
    Optional<String> names() {
        boolean headed = cells.entrySet().stream()
                .noneMatch(column -> ColumnWords.isCode(column.getKey())
                        || column.getValue().contains(new Datum.Text(column.getKey()))
                        || new ListStyle(List.of(new Datum.Text(column.getKey())), "")
                                .tags(new Datum.Text(column.getKey())).stream().anyMatch(ColumnContents::isKnownTag));
        if (rows < FEWEST_ROWS
                || !headed
                || !(isFromALauncher()
                        || cells.keySet().stream()
                                .anyMatch(column -> ColumnWords.holdsTags(column) || holdsKnownTags(items(column))))) {
            return Optional.empty();
        }
        return cells.entrySet().stream()
                .filter(column -> share(
                                column.getValue().stream()
                                        .map(ColumnMapping::text)
                                        .toList(),
                                ColumnContents::isTitle)
                        > 0.8)
                .findFirst()
                .filter(column -> Set.copyOf(column.getValue()).size() * 10 >= rows * 8)
                .map(Map.Entry::getKey)
                .filter(column ->
                        !ColumnWords.holdsTags(column) && !Heading.mayMatter(column) && !holdsKnownTags(items(column)));
    }

    /**
     * Whether a column holds tags: many that are known as such or, in a launcher's translated export, lists of words
     * that come again and again and are not platforms, stores, regions or companies.
     */
    boolean holdsTags(String column, boolean translated) {
        if (rows < FEWEST_ROWS || Heading.isPrivate(column) || Heading.mayMatter(column)) {
            return false;
        }
        List<String> items = items(column);
        if (holdsKnownTags(items)) {
            return true;
        }
        int filled = Math.min(cells.getOrDefault(column, List.of()).size(), CELLS_TRIED);
        return translated
                && isFromALauncher()
                && items.size() * 2 >= filled * 3
                && Set.copyOf(items).size() * 2 <= items.size()
                && share(items, item -> isTitle(item) && item.length() <= LONGEST_TAG) > 0.9
                && share(items, item -> Column.words(item).stream().anyMatch(OTHER_THINGS::contains)) < 0.15
                && !areAgeRatings(items);
    }

    private boolean isFromALauncher() {
        return cells.values().stream()
                .anyMatch(column -> !column.isEmpty()
                        && column.stream()
                                .limit(CELLS_TRIED)
                                .allMatch(cell -> cell instanceof Datum.Text text
                                        && LAUNCHER_CELL.matcher(text.text()).matches()));
    }

    private List<String> items(String column) {
        List<Datum> filled = cells.getOrDefault(column, List.of());
        List<Datum> tried = filled.subList(0, Math.min(filled.size(), CELLS_TRIED));
        // Descriptions are long, and would be slow to split.
        if (tried.stream().mapToLong(Datum::size).sum() > 500L * tried.size()) {
            return List.of();
        }
        ListStyle style = new ListStyle(tried, "");
        return tried.stream().flatMap(cell -> style.tags(cell).stream()).toList();
    }

    private static boolean holdsKnownTags(List<String> items) {
        return share(items, ColumnContents::isKnownTag) >= 0.35
                && items.stream().filter(ColumnContents::isKnownTag).distinct().count() > 1;
    }

    private static boolean isKnownTag(String item) {
        return KNOWN_TAGS.contains(Folding.letters(item));
    }

    private static boolean isTitle(String text) {
        return text.codePoints().anyMatch(Character::isLetter)
                && !ColumnWords.isCode(text)
                && !text.contains("://")
                && !text.contains(":\\");
    }

    private static double share(List<String> items, Predicate<String> test) {
        return items.stream().filter(test).count() / Math.max(1.0, items.size());
    }
}
