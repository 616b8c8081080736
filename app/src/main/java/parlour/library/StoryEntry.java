package parlour.library;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.files.FileNames;
import parlour.story.files.StoryFiles;
import parlour.story.outline.Outline;
import parlour.story.play.Cover;
import parlour.story.play.Story;
import parlour.text.BadInputException;
import parlour.text.Printable;

/** A story on the shelf as it was when last read: ready to play, or broken and able to say why. */
public final class StoryEntry {
    private final Entry entry;
    private final Path file;
    private final @Nullable StoryFiles files;
    private final @Nullable Story story;
    private final Cover cover;
    private final String problem;
    private final List<Path> included = new ArrayList<>();
    private final FileStamps stamps;

    StoryEntry(Entry entry) {
        long readFrom = System.currentTimeMillis();
        Path main = entry.path().toAbsolutePath().normalize();
        List<Path> watched = new ArrayList<>(List.of(main));
        StoryFiles read = null;
        Story compiled = null;
        Outline written = Outline.blank(entry.name());
        String failure = "";
        try {
            if (Files.isDirectory(main)) {
                watched.add(StoryFolder.unwrapped(main));
                watched.addAll(StoryFolder.candidates(StoryFolder.unwrapped(main)));
            }
            main = StoryFolder.mainFile(main);
            Compilation compilation = Ink.compile(StoryReader.readConfined(main));
            read = compilation.files();
            written = compilation.outline();
            compiled = Story.of(compilation.orThrow());
        } catch (BadInputException e) {
            // Guests read this, and need not learn where the library is kept.
            Path folder = main.resolveSibling("");
            failure = String.valueOf(e.getMessage())
                    .replace(folder + folder.getFileSystem().getSeparator(), "");
        }
        this.entry = entry;
        this.file = main;
        this.files = read;
        this.story = compiled;
        this.cover = compiled == null ? Cover.of(written.coverTags()) : compiled.cover();
        this.problem = failure;
        Map<String, String> texts = read == null ? Map.of() : read.texts();
        texts.forEach((name, text) -> {
            watched.add(file.resolveSibling(name));
            included.addAll(StoryFolder.includedBy(file.resolveSibling(name), file.resolveSibling(""), text));
        });
        watched.addAll(included);
        // A folder's stamp changes when a picture is put into it.
        written.media().forEach(tag -> watch(watched, FileNames.folder(FileNames.fromAddress(tag.value()))));
        if (!written.media().isEmpty()) {
            watch(watched, "");
        }
        files().ifPresent(all -> all.media().keySet().forEach(name -> watch(watched, name)));
        this.stamps = new FileStamps(entry.bundled() ? List.of() : watched, readFrom);
    }

    private void watch(List<Path> watched, String name) {
        try {
            watched.add(file.resolveSibling(name));
        } catch (InvalidPathException e) {
            // No file can have this name, so none will come.
        }
    }

    /** What commands and addresses call it. */
    public String name() {
        return entry.name();
    }

    /** The title in its tags, or else one made from its name. A broken story with no title goes by the name itself. */
    public String title() {
        return story == null && cover.title().isEmpty() ? name() : Printable.of(cover().titleOr(name()));
    }

    /** What its top tags say, even if it is broken. */
    public Cover cover() {
        return cover;
    }

    /** Whether it comes with Parlour. */
    public boolean bundled() {
        return entry.bundled();
    }

    /** Its main file. */
    public Path file() {
        return file;
    }

    /** Its ink, pictures and sound, unless not even its main file could be read. */
    public Optional<StoryFiles> files() {
        return Optional.ofNullable(files);
    }

    /**
     * The story, ready to play.
     *
     * @throws BadInputException if it is broken
     */
    public Story story() {
        if (story == null) {
            throw new BadInputException(problem);
        }
        return story;
    }

    /** Whether it has source to edit, as a story that was compiled elsewhere does not. */
    public boolean hasInk() {
        return files().filter(own -> !Ink.isCompiled(own)).isPresent();
    }

    /** Why it cannot be played, if it cannot. */
    public Optional<String> problem() {
        return story == null ? Optional.of(problem) : Optional.empty();
    }

    /** The first line of its problem, for a list that one broken story must not swamp. */
    public String firstProblem() {
        return problem.lines().findFirst().orElse("");
    }

    /** The ink files that it includes. */
    List<Path> parts() {
        return files().stream()
                .flatMap(all -> all.texts().keySet().stream().skip(1))
                .map(name -> file.resolveSibling(name).normalize())
                .toList();
    }

    /** Whether this story includes the other, which is then only a part of it. */
    boolean includes(StoryEntry other) {
        return included.stream()
                .anyMatch(path ->
                        path.startsWith(other.entry.path().toAbsolutePath().normalize()));
    }

    boolean isCurrent() {
        return stamps.areCurrent();
    }
}
