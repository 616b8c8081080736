package parlour.story.syntax;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where a story's files come from. They are named by their path from the main file's folder, with {@code /}. */
public sealed interface Sources permits DiskSources, MemorySources {
    /** The most that a story may hold with its includes. */
    int LIMIT = 8 << 20;

    /** A story on disk, whose includes may be anywhere. */
    static Sources file(Path main) {
        return new DiskSources(main, false);
    }

    /** A story on disk that may read nothing outside its own folder, even by way of a link. */
    static Sources confined(Path main) {
        return new DiskSources(main, true);
    }

    /** A story whose files are given as their text by name. */
    static Sources inMemory(String main, Map<String, String> files) {
        return new MemorySources(main, Map.copyOf(files));
    }

    /** A story of one file. */
    static Sources of(String name, String text) {
        return inMemory(name, Map.of(name, text));
    }

    /** The name of the main file. */
    String mainName();

    /** The text of the main file, with LF line ends; a {@link BadInputException} if it cannot be read. */
    String readMain();

    /** The text of another file, if there is one; a {@link BadInputException} if it cannot or may not be read. */
    Optional<String> read(String name);

    /** The names of the files in the same folder as a name, for suggestions. */
    List<String> beside(String name);
}
