package parlour.app;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.library.Entry;
import parlour.library.Library;
import parlour.library.Shelf;
import parlour.library.StoryShelf;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.check.Report;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.TextFiles;

/** Saves a story from the workshop to the library, where everyone can play it. */
public final class Publishing {
    private static final Duration CHECK_TIME = Duration.ofMillis(1500);

    /**
     * A story that is now in the library.
     *
     * @param warning says that a check found problems in it, if it did
     */
    public record Published(String name, Optional<Message> warning) {}

    private final Library library;

    public Publishing(Library library) {
        this.library = library;
    }

    /**
     * Saves the main file, every file that it includes, and its pictures and sounds.
     *
     * @param replace whether a story that has the name already may be replaced; other pictures in its folder are kept
     * @throws parlour.text.AlreadyExistsException if the name is taken and may not be replaced
     * @throws BadInputException if the story does not compile or the name will not do
     */
    public Published publish(StoryFiles draft, String title, boolean replace) {
        Compilation compilation = Ink.compile(draft);
        if (compilation.program().isEmpty()) {
            throw new BadInputException(
                    "Mend the story's mistakes first. " + compilation.errors().get(0));
        }
        StoryFiles story = draft.withTexts(compilation.files().texts());
        Entry saved = new StoryShelf(library).replacing(Library.nameFor(title), () -> save(story, title, replace));
        Report report = Checkers.shared(CHECK_TIME).check(compilation);
        return new Published(
                saved.name(),
                report.problems().isEmpty()
                        ? Optional.empty()
                        : Optional.of(Message.of("drafts.has-problems", report.headline())));
    }

    private Entry save(StoryFiles story, String title, boolean replace) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        story.texts().forEach((name, text) -> files.put(name, text.getBytes(StandardCharsets.UTF_8)));
        story.media().forEach((name, file) -> files.put(name, bytesOf(file)));
        Optional<List<Path>> folder = library.find(Shelf.STORIES, Library.nameFor(title))
                .filter(entry -> replace && !entry.bundled() && Files.isDirectory(entry.path()))
                .map(entry -> new StoryShelf(library).textPaths(entry.name()));
        if (files.size() == 1 && folder.isEmpty()) {
            byte[] text = story.mainText().getBytes(StandardCharsets.UTF_8);
            return library.save(Shelf.STORIES, title, ".ink", out -> out.write(text), replace);
        }
        requireInkNames(story.main(), story.texts());
        Entry saved = library.saveFolder(Shelf.STORIES, title, files, replace);
        folder.ifPresent(earlier -> removeLeftovers(earlier, story.texts().keySet()));
        return saved;
    }

    private static byte[] bytesOf(MediaFile file) {
        if (!file.isGenuine()) {
            throw new BadInputException(Message.of("files.notMedia", file.name()));
        }
        return file.bytes();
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
    private static void removeLeftovers(List<Path> earlier, Set<String> names) {
        for (Path old : earlier) {
            try {
                if (!isAmong(
                        old, names.stream().map(earlier.get(0)::resolveSibling).toList())) {
                    Files.deleteIfExists(old);
                }
            } catch (IOException e) {
                throw TextFiles.cannotWrite(String.valueOf(old.getFileName()), e);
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
