package parlour.cli.story;

import java.nio.file.Path;
import java.util.Optional;
import parlour.cli.Console;
import parlour.library.Entry;
import parlour.library.Library;
import parlour.library.Shelf;
import parlour.library.StoryFolder;
import parlour.library.StoryReader;
import parlour.library.TwineFiles;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;

/**
 * The story that a command's argument names.
 *
 * @param entry where it is, unless it came from standard input
 */
record StoryFile(StoryFiles files, Optional<Entry> entry) {
    /** Finds a file, a folder, a name in the library, or {@code -}. */
    static StoryFile locate(String argument, Library library, Console console) {
        if (argument.equals("-")) {
            return new StoryFile(
                    StoryFiles.of("standard input", console.read("-", StoryFiles.LIMIT)), Optional.empty());
        }
        Entry entry = library.locate(Shelf.STORIES, argument);
        Path main = StoryFolder.mainFile(entry.path());
        StoryFiles files = TwineFiles.isNamed(main) ? TwineFiles.read(main).byPassage() : StoryReader.read(main);
        return new StoryFile(files, Optional.of(entry));
    }

    /** A short name for it, such as {@code grannys-garden}. */
    String name() {
        return entry.map(Entry::name).orElse("story");
    }

    /** The compiled story, or an error that lists its mistakes. */
    Program compile() {
        return Ink.compile(files).orThrow();
    }
}
