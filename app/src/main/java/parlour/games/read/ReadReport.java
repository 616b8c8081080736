package parlour.games.read;

import java.util.ArrayList;
import java.util.List;
import parlour.games.Folding;
import parlour.games.Sense;
import parlour.text.Plural;

/**
 * What reading a file found out about it.
 *
 * @param format the kind of file, in words
 * @param nameColumn empty for a format that has no columns
 * @param senses the meanings that the user or the file itself gave to its other columns
 * @param notes what was skipped or repaired, a sentence each
 */
public record ReadReport(
        String file,
        String format,
        int games,
        String nameColumn,
        List<TagColumn> tagColumns,
        List<String> otherColumns,
        List<Sense> senses,
        List<String> notes) {
    /** A column that was read as tags, and how it lists them. */
    public record TagColumn(String name, String style) {}

    /** The report with meanings that the user chose, in place of the file's own. Their columns must be there. */
    ReadReport choosing(List<Sense> chosen) {
        List<Sense> all = new ArrayList<>(senses);
        chosen.forEach(
                sense -> all.add(new Sense(sense.meaning(), column(sense.low()), column(sense.high()), sense.unit())));
        return new ReadReport(file, format, games, nameColumn, tagColumns, otherColumns, all, notes);
    }

    private String column(String typed) {
        if (typed.isEmpty() || otherColumns.contains(typed)) {
            return typed;
        }
        return otherColumns.stream()
                .filter(column -> Folding.letters(column).equals(Folding.letters(typed)))
                .findFirst()
                .orElseThrow(() -> ColumnsException.missing(file, typed, otherColumns));
    }

    /** The refusal for when tags are needed and the file has none. */
    public ColumnsException lackOfTags() {
        List<String> columns = new ArrayList<>(otherColumns);
        if (!nameColumn.isEmpty()) {
            columns.add(0, nameColumn);
        }
        return ColumnsException.noTags(file, columns);
    }

    /** The report as sentences, for a terminal. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("Read " + Plural.of(games, "game") + " from " + file + " (" + format + ").");
        if (!nameColumn.isEmpty()) {
            List<String> tags = tagColumns.stream()
                    .map(column -> column.name() + " (" + column.style() + ")")
                    .toList();
            lines.add("Names are in " + nameColumn + "."
                    + (tags.isEmpty() ? " It has no column of tags." : " Tags are in " + Notes.some(tags, 12) + "."));
        }
        lines.addAll(notes);
        return lines;
    }
}
