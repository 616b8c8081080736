package parlour.app;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.library.Entry;
import parlour.library.Library;
import parlour.library.Shelf;
import parlour.library.StoryEntry;
import parlour.library.StoryShelf;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;

/** Saves a story from the workshop to the library, where everyone can play it. */
public final class Publishing {
    private final Library library;

    public Publishing(Library library) {
        this.library = library;
    }

    /**
     * Saves the main file and every file that it includes.
     *
     * @param replace whether a story that has the name already may be replaced; pictures in its folder are kept
     * @throws parlour.text.AlreadyExistsException if the name is taken and may not be replaced
     * @throws BadInputException if the story does not compile or the name will not do
     */
    public Entry publish(StoryFiles draft, String title, boolean replace) {
        Compilation compilation = Ink.compile(draft);
        if (compilation.program().isEmpty()) {
            throw new BadInputException(
                    "Mend the story's mistakes first. " + compilation.errors().get(0));
        }
        Map<String, String> files = compilation.files().texts();
        Optional<StoryEntry> folder = library.find(Shelf.STORIES, title)
                .filter(entry -> replace && !entry.bundled() && Files.isDirectory(entry.path()))
                .flatMap(entry -> new StoryShelf(library).find(entry.name()));
        if (files.size() == 1 && folder.isEmpty()) {
            byte[] text = String.join("", files.values()).getBytes(StandardCharsets.UTF_8);
            return library.save(Shelf.STORIES, title, ".ink", out -> out.write(text), replace);
        }
        requireInkNames(draft.main(), files);
        Entry saved = library.saveFolder(Shelf.STORIES, title, files, replace);
        folder.ifPresent(earlier -> removeLeftovers(earlier, files));
        return saved;
    }

    /** A pupil chooses these names and the host's computer keeps them, so none may pass for a program. */
    private static void requireInkNames(String main, Map<String, String> files) {
        for (String name : files.keySet()) {
            if (!name.matches(name.equals(main) ? "(?i)[^/]+\\.ink" : "(?i).+\\.(ink|txt)")) {
                throw new BadInputException("Rename \"" + name + "\" first: the library needs a name like cave.ink.");
            }
        }
    }

    /** An old main file left beside the new one would make the folder two stories. */
    private static void removeLeftovers(StoryEntry earlier, Map<String, String> files) {
        for (String name : earlier.files().map(old -> old.texts().keySet()).orElse(Set.of())) {
            Path old = earlier.file().resolveSibling(name);
            try {
                if (!isAmong(
                        old,
                        files.keySet().stream()
                                .map(earlier.file()::resolveSibling)
                                .toList())) {
                    Files.deleteIfExists(old);
                }
            } catch (IOException e) {
                throw BadInputException.cannotWrite(name, e);
            }
        }
    }

    /** Names that differ only in case are one file on Windows and macOS. */
    private static boolean isAmong(Path file, List<Path> others) throws IOException {
        for (Path other : others) {
            if (Files.isSameFile(file, other)) {
                return true;
            }
        }
        return false;
    }
}
