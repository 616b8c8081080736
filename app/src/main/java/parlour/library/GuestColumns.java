package parlour.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.games.Catalog;
import parlour.games.Column;
import parlour.games.Heading;
import parlour.text.TextFiles;

/**
 * Which of a list's columns guests may see. The host's choice is a file with its version and then a column a line. Until
 * there is one, notes, prices paid and the like are hidden.
 */
final class GuestColumns {
    private static final String FIRST_LINE = "Parlour guest columns 1";
    private static final int LIMIT = 8 << 20;

    private GuestColumns() {}

    static Set<String> hidden(Path file, Catalog catalog) {
        boolean chosen = Files.exists(file);
        List<String> lines = chosen ? TextFiles.read(file, LIMIT).lines().toList() : List.of();
        // A file that cannot be understood shows nothing.
        Set<String> shown = lines.indexOf(FIRST_LINE) == 0 ? Set.copyOf(lines) : Set.of();
        return catalog.columns().stream()
                .map(Column::name)
                .filter(column -> chosen ? !shown.contains(line(column)) : Heading.isPrivate(column))
                .collect(Collectors.toSet());
    }

    static void choose(Path file, Collection<String> shown) {
        TextFiles.write(
                file,
                shown.stream()
                        .map(column -> line(column) + "\n")
                        .collect(Collectors.joining("", FIRST_LINE + "\n", "")));
    }

    private static String line(String column) {
        return column.replace('\n', ' ').replace('\r', ' ');
    }
}
