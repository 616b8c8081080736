package parlour.games;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import parlour.text.BadInputException;
import parlour.text.Spelling;

/** Finds the columns that someone means by what they typed. */
public final class ColumnChoice {
    private static final Set<String> ALWAYS_SHOWN = Set.of("name", "title", "tags");
    private static final List<Meaning> OF_AN_EVENING =
            List.of(Meaning.PLAYERS, Meaning.BEST, Meaning.MINUTES, Meaning.AGE);

    private final Catalog catalog;

    public ColumnChoice(Catalog catalog) {
        this.catalog = catalog;
    }

    /**
     * The column to compare or sort by: the one with that name, a pair such as Min and Max Players, the only one with
     * those words in its name, or a meaning. Where lists keep one meaning in different columns, any of them finds all.
     */
    public Column called(String typed) {
        return find(typed).orElseThrow(() -> notFound(typed));
    }

    /** The columns worth showing beside a search's games: those asked for, those it used, and where each was found. */
    public List<Column> shown(List<String> asked, Query query, String sort) {
        List<Column> shown = new ArrayList<>();
        for (String typed : asked) {
            List<Column> found = candidates(typed);
            if (found.isEmpty() && !ALWAYS_SHOWN.contains(Folding.letters(typed))) {
                shown.add(called(typed));
            }
            shown.addAll(found.size() == 1 ? List.of(called(typed)) : found);
        }
        if (asked.isEmpty()) {
            if (query.evening().isAsked()) {
                OF_AN_EVENING.forEach(meaning -> catalog.fact(meaning).ifPresent(shown::add));
                catalog.fact(Meaning.RATING).ifPresent(shown::add);
            }
            query.conditions().forEach(condition -> shown.addAll(behind(condition.column())));
            if (!sort.isBlank() && !Sorting.parse(sort).isByName(catalog)) {
                shown.addAll(behind(Sorting.parse(sort).column()));
            }
        }
        shown.addAll(matching(column -> column.name().equals(Merger.SOURCES)));
        Map<String, Column> distinct = new LinkedHashMap<>();
        shown.forEach(column -> distinct.putIfAbsent(column.name(), column));
        return List.copyOf(distinct.values());
    }

    /** The columns that have this very name, but for case and punctuation. "Playtime" is "Play time" only if it must be. */
    List<Column> named(String typed) {
        List<Predicate<Column>> tests = List.of(
                column -> column.name().equals(typed),
                column -> Column.words(column.name()).equals(Column.words(typed))
                        && !Column.words(typed).isEmpty(),
                column -> Folding.letters(column.name()).equals(Folding.letters(typed)));
        return tests.stream()
                .map(this::matching)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    Optional<Column> find(String typed) {
        List<Column> named = named(typed);
        if (!named.isEmpty()) {
            return named.size() == 1 ? Optional.of(acrossLists(named.get(0))) : Optional.empty();
        }
        Optional<Meaning> meaning = Meaning.called(typed);
        List<Column> partly = candidates(typed);
        List<Column> ends = ends(typed);
        return meaning.filter(OF_AN_EVENING::contains)
                .flatMap(catalog::fact)
                .or(() -> ends.isEmpty() ? Optional.empty() : range(typed, ends.get(0), ends.get(1)))
                .or(() -> partly.size() == 1 ? Optional.of(acrossLists(partly.get(0))) : Optional.empty())
                .or(() -> meaning.flatMap(catalog::fact))
                .or(() -> Heading.of(typed).stream()
                        .filter(heading -> heading.around().isEmpty() && partly.isEmpty())
                        .flatMap(heading -> catalog.fact(heading.meaning()).stream())
                        .findFirst());
    }

    /** What to show for a column that was searched: the list's own columns where they tell the whole story. */
    private List<Column> behind(String typed) {
        List<Column> own = named(typed).isEmpty() && !ends(typed).isEmpty() ? ends(typed) : candidates(typed);
        Optional<Column> used = find(typed);
        boolean joined =
                !matching(column -> column.name().equals(Merger.SOURCES)).isEmpty();
        return own.isEmpty() || (joined && used.isPresent()) ? used.stream().toList() : own;
    }

    private Column acrossLists(Column column) {
        for (Sense sense : catalog.senses()) {
            if (sense.isWhole() && sense.low().equals(column.name())) {
                boolean alone = catalog.senses().stream()
                        .noneMatch(other -> other.meaning() == sense.meaning() && !other.equals(sense));
                return alone ? column : catalog.fact(sense.meaning()).orElse(column);
            }
        }
        return column;
    }

    private List<Column> candidates(String typed) {
        List<Column> named = named(typed);
        String wanted = Folding.letters(typed);
        return named.isEmpty() ? matching(column -> column.hasWords(wanted)) : named;
    }

    /** The columns with the least and the most of something, or none. */
    private List<Column> ends(String typed) {
        String name = Folding.letters(typed);
        List<Column> ends = new ArrayList<>();
        for (String end : List.of("min", "max")) {
            List<String> names = List.of(end + name, name + end, end + "imum" + name);
            matching(column -> names.contains(Folding.letters(column.name()))).stream()
                    .findFirst()
                    .ifPresent(ends::add);
        }
        return ends.size() == 2 ? ends : List.of();
    }

    private static Optional<Column> range(String typed, Column least, Column most) {
        return least.scale().flatMap(low -> most.scale().map(high -> Column.of(typed, low.upTo(high))));
    }

    private List<Column> matching(Predicate<Column> test) {
        return catalog.columns().stream().filter(test).toList();
    }

    private BadInputException notFound(String typed) {
        List<Column> found = candidates(typed);
        List<String> names = (found.isEmpty() ? catalog.columns() : found)
                .stream().map(Column::name).toList();
        if (!found.isEmpty()) {
            return new BadInputException("\"" + typed + "\" could mean " + String.join(" or ", names) + ". Say which.");
        }
        return new BadInputException("There is no column called \"" + typed + "\"." + Spelling.didYouMean(typed, names)
                + (names.isEmpty()
                        ? " These games have only names and tags."
                        : " The columns are " + String.join(", ", names) + "."));
    }
}
