package parlour.fill.english;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.text.Resources;

/** Reads the lists of exceptions in the {@code english} resource folder. */
final class WordTable {
    private WordTable() {}

    /** Every word of a list, however they are spread over its lines. */
    static Set<String> words(String file) {
        return Resources.lines("english/" + file).stream()
                .flatMap(line -> List.of(line.split(" ", -1)).stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The rows of a table. Commas or line ends part the rows, and spaces part a row's words. */
    static List<List<String>> rows(String file) {
        return Resources.lines("english/" + file).stream()
                .flatMap(line -> List.of(line.split(", ", -1)).stream())
                .map(row -> List.of(row.split(" ", -1)))
                .toList();
    }
}
