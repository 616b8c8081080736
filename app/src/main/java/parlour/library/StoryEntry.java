package parlour.library;

import java.io.IOException;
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
import parlour.story.play.Cover;
import parlour.story.play.Story;
import parlour.story.syntax.Sources;
import parlour.text.BadInputException;
import parlour.text.Printable;

/** A story on the shelf as it was when last read: ready to play, or broken and able to say why. */
public final class StoryEntry {
    private final Entry entry;
    private final Path file;
    private final Map<String, String> sources;
    private final @Nullable Story story;
    private final String problem;
    private final List<Path> included = new ArrayList<>();
    private final FileStamps stamps;

    StoryEntry(Entry entry) {
        long readFrom = System.currentTimeMillis();
        Path main = entry.path().toAbsolutePath().normalize();
        List<Path> watched = new ArrayList<>(List.of(main));
        Map<String, String> texts = Map.of();
        Story compiled = null;
        String failure = "";
        try {
            if (Files.isDirectory(main)) {
                watched.addAll(StoryFolder.candidates(main));
            }
            main = StoryFolder.mainFile(main);
            Compilation compilation = Ink.compile(Sources.confined(main));
            texts = compilation.files();
            compiled = Story.of(compilation.orThrow());
        } catch (BadInputException e) {
            // Guests read this, and need not learn where the library is kept.
            Path folder = main.resolveSibling("");
            failure = String.valueOf(e.getMessage())
                    .replace(folder + folder.getFileSystem().getSeparator(), "");
        }
        this.entry = entry;
        this.file = main;
        this.sources = texts;
        this.story = compiled;
        this.problem = failure;
        texts.forEach((name, text) -> {
            watched.add(file.resolveSibling(name));
            included.addAll(StoryFolder.includedBy(file.resolveSibling(name), file.resolveSibling(""), text));
        });
        watched.addAll(included);
        this.stamps = new FileStamps(entry.bundled() ? List.of() : watched, readFrom);
    }

    /** What commands and addresses call it. */
    public String name() {
        return entry.name();
    }

    /** The title in its tags, or else one made from its name. A broken story goes by the name itself. */
    public String title() {
        return story == null ? name() : Printable.of(cover().titleOr(name()));
    }

    /** What its top tags say, which is nothing if it is broken. */
    public Cover cover() {
        return story == null ? Cover.of(List.of()) : story.cover();
    }

    /** Whether it comes with Parlour. */
    public boolean bundled() {
        return entry.bundled();
    }

    /** Its main file. */
    public Path file() {
        return file;
    }

    /** The text of each of its files by relative name, the main one first. Empty if none could be read. */
    public Map<String, String> sources() {
        return sources;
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

    /** Why it cannot be played, if it cannot. */
    public Optional<String> problem() {
        return story == null ? Optional.of(problem) : Optional.empty();
    }

    /** The first line of its problem, for a list that one broken story must not swamp. */
    public String firstProblem() {
        return problem.lines().findFirst().orElse("");
    }

    /** The file at a path within the story's folder. Neither {@code ..} nor a link leads out of it. */
    public Optional<Path> fileWithin(String relativePath) {
        try {
            Path folder = file.resolveSibling("").toRealPath();
            Path found = folder.resolve(relativePath.replace('\\', '/')).toRealPath();
            return Optional.of(found).filter(path -> path.startsWith(folder) && Files.isRegularFile(path));
        } catch (IOException | InvalidPathException e) {
            return Optional.empty();
        }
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
