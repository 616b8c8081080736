package parlour.text;

import java.util.List;
import java.util.stream.Stream;

/** Reads the family filter's lists, which have commas or line ends between their entries. */
final class FilterLists {
    private FilterLists() {}

    /** The entries of some files in {@code filter}, named without their {@code .txt}. */
    static List<String> read(String... names) {
        return Stream.of(names)
                .flatMap(name -> Resources.lines("filter/" + name + ".txt").stream())
                .flatMap(line -> Stream.of(line.split(", ", -1)))
                .toList();
    }
}
