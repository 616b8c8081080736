package parlour.library;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.files.FileNames;
import parlour.story.files.StoryFiles;
import parlour.story.play.Cover;
import parlour.story.play.Story;
import parlour.text.BadInputException;

/** The shelf's cache of one story: what came of reading it, and the paths at which a change would make that stale. */
final class StoryReading {
    private final Entry entry;
    private final Set<Path> watched = new HashSet<>();
    private final List<Path> included = new ArrayList<>();
    private final ShelvedStory story;
    private final FileStamps stamps;
    private Path main;
    private @Nullable StoryFiles files;

    StoryReading(Entry entry) {
        long began = System.currentTimeMillis();
        this.entry = entry;
        this.main = place();
        this.story = read();
        this.stamps = new FileStamps(entry.bundled() ? List.of() : watched, began);
    }

    ShelvedStory story() {
        return story;
    }

    /** Its files, or a {@link BadInputException} if not even the main one could be read. */
    StoryFiles files() {
        return files == null ? story.orThrow().files() : files;
    }

    /** Where its text was read from, the main file first. */
    List<Path> textPaths() {
        return files == null
                ? List.of()
                : files.texts().keySet().stream()
                        .map(name -> main.resolveSibling(name).normalize())
                        .toList();
    }

    /** Where the files that it includes were read from. */
    List<Path> parts() {
        return textPaths().stream().skip(1).toList();
    }

    /** Whether its main file is one of these. */
    boolean isAmong(List<Path> paths) {
        return paths.contains(main);
    }

    /** Whether this story includes the other, which is then only a part of it. */
    boolean includes(StoryReading other) {
        return included.stream().anyMatch(path -> path.startsWith(other.place()));
    }

    boolean isCurrent() {
        return stamps.areCurrent();
    }

    private Path place() {
        return entry.path().toAbsolutePath().normalize();
    }

    private ShelvedStory read() {
        Cover cover = Cover.of(List.of());
        try {
            findMain();
            Compilation compilation = Ink.compile(StoryReader.readConfined(main));
            files = compilation.files();
            cover = Cover.of(compilation.outline().coverTags());
            watch(compilation);
            return new ShelvedStory.Playable(
                    entry.name(), entry.bundled(), compilation.files(), Story.of(compilation.orThrow()));
        } catch (BadInputException e) {
            // Guests read this, and need not learn where the library is kept.
            Path folder = main.resolveSibling("");
            String problem = String.valueOf(e.getMessage())
                    .replace(folder + folder.getFileSystem().getSeparator(), "");
            boolean hasInk = files != null && !Ink.isCompiled(files);
            return new ShelvedStory.Broken(entry.name(), entry.bundled(), cover, hasInk, problem);
        }
    }

    private void findMain() {
        watched.add(main);
        if (Files.isDirectory(main)) {
            Path folder = StoryFolder.unwrapped(main);
            watched.add(folder);
            watched.addAll(StoryFolder.candidates(folder));
        }
        main = StoryFolder.mainFile(main);
    }

    private void watch(Compilation compilation) {
        compilation.files().texts().forEach((name, text) -> {
            watch(name);
            included.addAll(StoryFolder.includedBy(main.resolveSibling(name), main.resolveSibling(""), text));
        });
        watched.addAll(included);
        compilation.files().media().keySet().forEach(this::watch);
        // A folder's stamp changes when a picture is put into it.
        compilation.outline().media().forEach(tag -> {
            watch(FileNames.folder(FileNames.fromAddress(tag.value())));
            watch("");
        });
    }

    private void watch(String name) {
        try {
            watched.add(main.resolveSibling(name));
        } catch (InvalidPathException e) {
            // No file can have this name, so none will come.
        }
    }
}
