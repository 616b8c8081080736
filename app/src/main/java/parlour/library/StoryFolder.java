package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/** Works out which file of a story's folder is the one to start from. */
public final class StoryFolder {
    private static final Set<String> USUAL_NAMES = Set.of("main", "root", "story", "index", "start");

    private static final int DEEPEST_WRAPPING = 3;

    private StoryFolder() {}

    /**
     * The file itself, or a folder's main file: the one that no other includes.
     *
     * @throws BadInputException if there is no telling which that is
     */
    public static Path mainFile(Path fileOrFolder) {
        if (!Files.isDirectory(fileOrFolder)) {
            return fileOrFolder;
        }
        Path folder = unwrapped(fileOrFolder.toAbsolutePath().normalize());
        List<Path> stories = storiesIn(folder);
        if (!stories.isEmpty() && !stories.contains(folder)) {
            throw tooDeep(folder, stories);
        }
        List<Path> files = candidates(folder);
        List<Path> roots = new ArrayList<>(files);
        Set<Path> includers = new HashSet<>();
        for (Path file : files.size() > 1 ? files : List.<Path>of()) {
            List<Path> included = includedBy(file, folder, readQuietly(file));
            roots.removeAll(included);
            if (!included.isEmpty()) {
                includers.add(file);
            }
        }
        String folderName = Library.nameFor(String.valueOf(folder.getFileName()));
        // Files that include each other leave no root. Any of them will do: the compiler then reports the cycle.
        List<Path> best = roots.isEmpty()
                ? files.stream().filter(includers::contains).limit(1).toList()
                : roots;
        best = narrowed(best, best.stream().filter(includers::contains));
        best = narrowed(best, best.stream().filter(file -> stem(file).equals(folderName)));
        best = narrowed(best, best.stream().filter(file -> USUAL_NAMES.contains(stem(file))));
        if (best.size() == 1) {
            return best.get(0);
        }
        String names =
                best.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(", "));
        throw new BadInputException(
                best.isEmpty()
                        ? "The folder " + folder.getFileName() + " has no .ink file in it."
                        : "A folder is one story, but " + folder.getFileName() + " has several (" + names
                                + "). Call the main one main.ink, or give each a folder of its own.");
    }

    /** The folder that holds a story's files. Unzipping often puts that alone inside another, or inside several. */
    static Path unwrapped(Path folder) {
        Path inner = folder;
        for (int depth = 0; depth <= DEEPEST_WRAPPING; depth++) {
            if (Shelf.containsStory(inner)) {
                return inner;
            }
            List<Path> inside = subfolders(inner);
            if (inside.size() != 1) {
                return inside.stream().anyMatch(Shelf::containsStory) ? inner : folder;
            }
            inner = inside.get(0);
        }
        return folder;
    }

    /** The folder of a story that a folder is or wraps; or else those of the stories side by side within it. */
    static List<Path> storiesIn(Path folder) {
        Path inner = unwrapped(folder);
        return Shelf.containsStory(inner)
                ? List.of(inner)
                : subfolders(inner).stream().filter(Shelf::containsStory).toList();
    }

    private static BadInputException tooDeep(Path folder, List<Path> stories) {
        String names = stories.stream()
                .limit(5)
                .map(story -> String.valueOf(story.getFileName()))
                .collect(Collectors.joining(", "));
        return new BadInputException("The folder " + folder.getFileName() + " has stories in folders of their own ("
                + names + (stories.size() > 5 ? ", …" : "")
                + "). Move each of those into the library's stories folder.");
    }

    private static List<Path> subfolders(Path folder) {
        try (Stream<Path> listing = Files.list(folder)) {
            return listing.filter(path -> !Library.isLitter(String.valueOf(path.getFileName())))
                    .filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** The ink files at the top of a folder or, if there are none, its compiled stories, or else its Twine ones. */
    static List<Path> candidates(Path folder) {
        try (Stream<Path> listing = Files.list(folder)) {
            List<Path> files = listing.filter(Files::isRegularFile)
                    .filter(file -> !fileName(file).startsWith(".") && Shelf.STORIES.claims(file))
                    .sorted()
                    .toList();
            List<Path> own = narrowed(files, files.stream().filter(file -> !TwineFiles.isNamed(file)));
            return narrowed(own, own.stream().filter(file -> fileName(file).endsWith(".ink")));
        } catch (IOException e) {
            throw TextFiles.cannotRead(String.valueOf(folder.getFileName()), e);
        }
    }

    /** Every place where the INCLUDE lines in a file's text may look, whether or not anything is there. */
    static List<Path> includedBy(Path file, Path folder, String text) {
        List<Path> places = new ArrayList<>();
        for (String name : Ink.includes(text)) {
            try {
                places.add(folder.resolve(name.replace('\\', '/')).normalize());
                places.add(file.resolveSibling(name.replace('\\', '/')).normalize());
            } catch (InvalidPathException e) {
                // No file can have this name, which the compiler will say.
            }
        }
        return places;
    }

    // A file that cannot be read includes nothing. If it turns out to matter, compiling it says why.
    private static String readQuietly(Path file) {
        try {
            return TextFiles.read(file, StoryFiles.LIMIT);
        } catch (BadInputException e) {
            return "";
        }
    }

    private static List<Path> narrowed(List<Path> all, Stream<Path> preferred) {
        List<Path> some = preferred.toList();
        return some.isEmpty() ? all : some;
    }

    private static String fileName(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    private static String stem(Path file) {
        return Library.nameFor(fileName(file).replaceFirst("(\\.ink)?\\.[a-z]+$", ""));
    }
}
