package parlour.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import parlour.library.Library;
import parlour.text.BadInputException;
import picocli.CommandLine.Option;

/** The {@code --library} option. */
public final class LibraryOption {
    private final Console console;

    @Option(
            names = "--library",
            paramLabel = "DIR",
            description =
                    "The folder of your own stories, templates and catalogues (default: library in PARLOUR_HOME).")
    private @Nullable Path folder;

    LibraryOption(Console console) {
        this.console = console;
    }

    /** The library that was named, or the usual one. */
    public Library open() {
        if (folder != null && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new BadInputException("--library needs a folder, but " + folder + " is a file.");
        }
        return new Library(folder == null ? console.home().library() : folder);
    }
}
