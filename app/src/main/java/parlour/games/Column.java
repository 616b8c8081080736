package parlour.games;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.text.BadInputException;
import parlour.text.Spelling;

/** One of a catalogue's other columns, such as play time or age. */
public final class Column {
    private static final Pattern BETWEEN_WORDS =
            Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");
    private static final Set<String> ALWAYS_SHOWN = Set.of("name", "title", "tags");

    private final String name;
    private final Texts cells;
    private final int size;
    private boolean measured;
    private @Nullable Scale scale;

    Column(String name, Texts cells, int size) {
        this.name = name;
        this.cells = cells;
        this.size = size;
    }

    /** The column that someone means: the one with that name, or else the only one with those words in its name. */
    public static Column called(String typed, Catalog catalog) {
        List<Column> found = candidates(typed, catalog);
        if (found.size() == 1) {
            return found.get(0);
        }
        List<String> names = (found.isEmpty() ? catalog.columns() : found)
                .stream().map(Column::name).toList();
        if (!found.isEmpty()) {
            throw new BadInputException("\"" + typed + "\" could mean " + String.join(" or ", names) + ". Say which.");
        }
        throw new BadInputException("There is no column called \"" + typed + "\"." + Spelling.didYouMean(typed, names)
                + (names.isEmpty()
                        ? " These games have only names and tags."
                        : " The columns are " + String.join(", ", names) + "."));
    }

    /** The columns worth showing beside a search's games: those asked for, those it used, and where each was found. */
    public static List<Column> shown(List<String> asked, Query query, String sort, Catalog catalog) {
        Set<Column> shown = new LinkedHashSet<>();
        for (String typed : asked) {
            List<Column> found = candidates(typed, catalog);
            if (found.isEmpty() && !ALWAYS_SHOWN.contains(Folding.letters(typed))) {
                shown.add(called(typed, catalog));
            }
            shown.addAll(found);
        }
        if (asked.isEmpty()) {
            for (Condition condition : query.conditions()) {
                shown.addAll(candidates(condition.column(), catalog));
            }
            if (!sort.isBlank() && !Sorting.parse(sort).isByName()) {
                shown.addAll(candidates(Sorting.parse(sort).column(), catalog));
            }
        }
        for (Column column : catalog.columns()) {
            if (column.name.equals(Merger.SOURCES)) {
                shown.add(column);
            }
        }
        return List.copyOf(shown);
    }

    /** Whether what someone typed could be meant for the column with this name. */
    public static boolean couldMean(String typed, String name) {
        return Folding.letters(name).contains(Folding.letters(typed));
    }

    /** The words of a column's name in small letters: {@code IsInstalled} is "is" and "installed". */
    public static List<String> words(String name) {
        return BETWEEN_WORDS
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(Folding::plain)
                .toList();
    }

    static List<Column> candidates(String typed, Catalog catalog) {
        String wanted = Folding.letters(typed);
        List<Column> same = new ArrayList<>();
        List<Column> partly = new ArrayList<>();
        for (Column column : catalog.columns()) {
            if (column.name.equals(typed)) {
                return List.of(column);
            } else if (Folding.letters(column.name).equals(wanted)) {
                same.add(column);
            } else if (column.hasWords(wanted)) {
                partly.add(column);
            }
        }
        return same.isEmpty() ? partly : same;
    }

    /** The name, as the file's header has it. */
    public String name() {
        return name;
    }

    /** What the column says about a game, or nothing. */
    public String text(int game) {
        return cells.get(game);
    }

    synchronized Optional<Scale> scale() {
        if (!measured) {
            scale = Scale.of(cells, size).orElse(null);
            measured = true;
        }
        return Optional.ofNullable(scale);
    }

    private boolean hasWords(String letters) {
        List<String> words = words(name);
        for (int from = 0; from < words.size(); from++) {
            StringBuilder run = new StringBuilder();
            for (int to = from; to < words.size() && run.length() < letters.length(); to++) {
                run.append(words.get(to));
            }
            if (letters.contentEquals(run)) {
                return true;
            }
        }
        return false;
    }
}
