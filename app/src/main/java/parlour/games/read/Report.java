package parlour.games.read;

import java.util.ArrayList;
import java.util.List;
import parlour.text.Plural;

/**
 * What reading a file found out about it.
 *
 * @param format the kind of file, in words
 * @param nameColumn empty for a format that has no columns
 * @param notes what was skipped or repaired, a sentence each
 */
public record Report(
        String file,
        String format,
        int games,
        String nameColumn,
        List<TagColumn> tagColumns,
        List<String> otherColumns,
        List<String> notes) {
    /** A column that was read as tags, and how it lists them. */
    public record TagColumn(String name, String style) {}

    /** The report as sentences, for a terminal. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("Read " + Plural.of(games, "game") + " from " + file + " (" + format + ").");
        if (!nameColumn.isEmpty()) {
            List<String> tags = tagColumns.stream()
                    .map(column -> column.name() + " (" + column.style() + ")")
                    .toList();
            lines.add("Names are in " + nameColumn + "."
                    + (tags.isEmpty() ? "" : " Tags are in " + Notes.some(tags, 12) + "."));
        }
        lines.addAll(notes);
        return lines;
    }
}
