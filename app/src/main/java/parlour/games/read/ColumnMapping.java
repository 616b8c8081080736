package parlour.games.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import parlour.games.Folding;
import parlour.games.Game;
import parlour.games.YesOrNo;
import parlour.text.TooLargeException;

/** What each column of one file turned out to be, and so how its rows become games. */
final class ColumnMapping {
    private static final int MOST_COLUMNS = 5000;
    private static final Pattern MARK = Pattern.compile(" *[xX✓✔] *");

    /** A few columns of marks are more often Box, Manual and Finished than they are tags. */
    private static final int NARROWEST_GRID = 10;

    private static final Pattern LITERAL = Pattern.compile("[\\[{]([\\[\\]{}'\"]|u')");

    private sealed interface Role {}

    private record Name() implements Role {}

    private record Tags(ListStyle style) implements Role {}

    private record Ticks(String tag) implements Role {}

    private record Detail(boolean kept) implements Role {}

    private final String file;
    private final ColumnRoles roles;
    private final Predicate<String> keep;
    private final String usualSeparator;
    private final Notes notes;
    private final Map<String, Role> columns = new LinkedHashMap<>();
    private final List<String> nameColumns = new ArrayList<>();

    ColumnMapping(String file, ColumnRoles roles, Predicate<String> keep, String usualSeparator, Notes notes) {
        this.file = file;
        this.roles = roles;
        this.keep = keep;
        this.usualSeparator = usualSeparator;
        this.notes = notes;
    }

    /** Settles the columns from their names and from what the first rows have in them. */
    void learn(Collection<String> known, List<Row> sample) {
        Map<String, List<Datum>> cells = new LinkedHashMap<>();
        known.forEach(column -> cells.put(column, new ArrayList<>()));
        for (Row row : sample) {
            row.cells().forEach((column, cell) -> {
                List<Datum> filled = cells.computeIfAbsent(column, unused -> new ArrayList<>());
                if (!cell.isBlank()) {
                    filled.add(cell);
                }
            });
        }
        List<String> names = roles.names(cells.keySet());
        ColumnContents contents = new ColumnContents(cells, sample.size());
        if (names.isEmpty() && roles.detectsName()) {
            names = contents.names().stream().toList();
        }
        if (names.isEmpty()) {
            throw roles.missingFrom(known).stream()
                    .filter(roles::isName)
                    .findFirst()
                    .map(chosen -> ColumnsException.missing(file, chosen, known))
                    .orElseGet(() -> ColumnsException.noNames(file, known));
        }
        nameColumns.addAll(NameChoice.among(names, cells));
        cells.forEach(
                (column, filled) -> settle(column, column.equals(nameColumn()) ? new Name() : roleOf(column, filled)));
        gridOfMarks(cells).stream()
                .filter(column -> roles.detectsTags() || roles.isChosenForTags(column))
                .forEach(column -> settle(column, new Ticks(column)));
        if (roles.detectsTags() && tagColumns().isEmpty()) {
            cells.forEach((column, filled) -> {
                // A column that says "game" in every row sorts nothing.
                if (ColumnWords.isIn("loose-tags", column) && Set.copyOf(filled).size() > 1) {
                    settle(column, tagsUnlessCodes(column, filled));
                }
            });
        }
        boolean translated = !ColumnWords.isEnglish(nameColumn());
        if (roles.detectsTags() && (translated || tagColumns().isEmpty())) {
            cells.forEach((column, filled) -> {
                if (columns.get(column) instanceof Detail
                        && !roles.isName(column)
                        && contents.holdsTags(column, translated)) {
                    settle(column, tagsUnlessCodes(column, filled));
                }
            });
        }
    }

    boolean givesTags(String column) {
        return columns.get(column) instanceof Tags || columns.get(column) instanceof Ticks;
    }

    boolean keeps(String column) {
        return columns.get(column) instanceof Detail detail && detail.kept();
    }

    /** The tags that a cell gives, if its column gives any. */
    List<String> tags(String column, Datum cell) {
        Role role = columns.get(column);
        if (role instanceof Tags list) {
            return list.style().tags(cell);
        }
        return role instanceof Ticks ticks && cell instanceof Datum.Text mark && YesOrNo.isYes(mark.text())
                ? List.of(ticks.tag())
                : List.of();
    }

    /** The game in a row, unless it has no name. */
    Optional<Game> game(Row row) {
        Set<String> tags = new LinkedHashSet<>();
        Map<String, String> details = new LinkedHashMap<>();
        row.cells().forEach((column, cell) -> {
            if (cell.isBlank()) {
                return;
            }
            if (!columns.containsKey(column)) {
                settle(column, roleOf(column, List.of(cell)));
                if (roles.isSureName(column)) {
                    nameColumns.add(column);
                }
            }
            if (keeps(column)) {
                details.put(column, text(cell));
            } else {
                tags.addAll(tags(column, cell));
            }
        });
        details.values().removeIf(String::isEmpty);
        for (String column : nameColumns) {
            List<String> names = row.cell(column).listed();
            String name = names.isEmpty() ? "" : Folding.tidy(names.get(0));
            if (!name.isEmpty()) {
                return Optional.of(new Game(name, List.copyOf(tags), details));
            }
        }
        return Optional.empty();
    }

    String nameColumn() {
        return nameColumns.get(0);
    }

    List<ReadReport.TagColumn> tagColumns() {
        List<ReadReport.TagColumn> found = new ArrayList<>();
        columns.forEach((column, role) -> {
            if (role instanceof Tags tags) {
                found.add(new ReadReport.TagColumn(column, tags.style().describe()));
            } else if (role instanceof Ticks) {
                found.add(new ReadReport.TagColumn(column, "ticks"));
            }
        });
        return found;
    }

    List<String> otherColumns() {
        return columns.keySet().stream()
                .filter(column -> columns.get(column) instanceof Detail)
                .toList();
    }

    Set<String> columns() {
        return columns.keySet();
    }

    /** Some lists have no column of tags, but a column for each tag with an x beside the games that have it. */
    private List<String> gridOfMarks(Map<String, List<Datum>> cells) {
        List<String> grid = new ArrayList<>();
        List<String> emptySoFar = new ArrayList<>();
        int marked = 0;
        for (Map.Entry<String, List<Datum>> column : cells.entrySet()) {
            if (column.getValue().isEmpty()) {
                emptySoFar.add(column.getKey());
                continue;
            }
            if (column.getValue().stream()
                    .allMatch(cell -> cell instanceof Datum.Text text
                            && MARK.matcher(text.text()).matches())) {
                grid.addAll(marked++ == 0 ? List.of() : emptySoFar);
                grid.add(column.getKey());
            } else if (columns.get(column.getKey()) instanceof Tags) {
                return List.of();
            }
            emptySoFar.clear();
        }
        grid.remove(nameColumn());
        return marked < NARROWEST_GRID ? List.of() : grid;
    }

    private void settle(String column, Role role) {
        columns.put(column, role);
        if (columns.size() > MOST_COLUMNS) {
            throw new TooLargeException(file + " has more than the limit of 5,000 columns.");
        }
    }

    private Role roleOf(String column, List<Datum> filled) {
        boolean chosen = roles.isChosenForTags(column);
        if (!filled.isEmpty() && filled.stream().allMatch(ColumnMapping::isYesOrNo)) {
            Optional<String> tag = ColumnWords.tickedTag(column);
            if (chosen || (tag.isPresent() && roles.detectsTags())) {
                return new Ticks(tag.orElse(column));
            }
        }
        return roles.mayHoldTags(column) ? tagsUnlessCodes(column, filled) : new Detail(keep.test(column));
    }

    private Role tagsUnlessCodes(String column, List<Datum> filled) {
        ListStyle style = new ListStyle(filled, usualSeparator);
        List<String> tags =
                filled.stream().flatMap(cell -> style.tags(cell).stream()).toList();
        if (!tags.isEmpty() && !roles.isChosenForTags(column) && tags.stream().allMatch(ColumnWords::isCode)) {
            notes.add("Did not take tags from " + column + ", which holds only numbers or codes.");
            return new Detail(keep.test(column));
        }
        return !roles.isChosenForTags(column) && ColumnContents.areAgeRatings(tags)
                ? new Detail(keep.test(column))
                : new Tags(style);
    }

    private static boolean isYesOrNo(Datum cell) {
        return cell instanceof Datum.Text mark && (YesOrNo.isYes(mark.text()) || YesOrNo.isNo(mark.text()));
    }

    /** A cell of another column, as it is shown. */
    static String text(Datum cell) {
        if (!(cell instanceof Datum.Text plain)) {
            return Folding.tidy(String.join(", ", cell.listed()));
        }
        Optional<Datum> list =
                LITERAL.matcher(plain.text()).lookingAt() ? Literal.parse(plain.text()) : Optional.empty();
        return list.map(ColumnMapping::text).orElseGet(() -> Folding.tidy(plain.text()));
    }
}
