package parlour.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.story.files.FileNames;
import parlour.text.Decoding;
import parlour.twine.Twine;
import parlour.twine.read.TwineFile;

/** A kind of thing in the library, which has a folder of its own there. */
public enum Shelf {
    STORIES("story", "ink|json|" + Twine.EXTENSIONS),
    TEMPLATES("template", "txt|md|json|"),
    CATALOGS("catalogue", "txt|csv|tsv|xlsx|xml|json|jsonl|ndjson|gz"),
    WORDS("word list", "txt");

    private static final int SNIFFED_BYTES = 4096;

    private static final Pattern TWINE_MARK = Pattern.compile("tw-story|SugarCube|tiddler=|twinery\\.org");

    private final String noun;
    private final Pattern extensions;

    Shelf(String noun, String extensions) {
        this.noun = noun;
        this.extensions = Pattern.compile(extensions);
    }

    /** What messages call one of its entries. */
    String noun() {
        return noun;
    }

    String folderName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether something inside this shelf's folder is an entry, rather than a picture or a backup. */
    boolean holds(Path path) {
        if (Files.isDirectory(path)) {
            return this == STORIES && !StoryFolder.storiesIn(path).isEmpty();
        }
        return Files.isRegularFile(path) && extensions.matcher(extension(path)).matches() && !isOtherPage(path);
    }

    /** Whether something lying loose in the library's top folder belongs on this shelf. */
    boolean claims(Path path) {
        if (!holds(path)) {
            return false;
        }
        if (Files.isDirectory(path)) {
            return Stream.of(values()).noneMatch(shelf -> path.endsWith(shelf.folderName()))
                    && containsStory(StoryFolder.unwrapped(path));
        }
        return switch (extension(path)) {
            case "json" -> this == shelfForJson(path);
            case "txt" -> this == TEMPLATES;
            case "" -> false;
            default -> true;
        };
    }

    /** Whether a name ends as the files of this shelf do. */
    boolean hasExtension(String name) {
        return extensions.matcher(FileNames.extension(name)).matches();
    }

    /** Whether a story's file lies at the top of a folder. */
    static boolean containsStory(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.anyMatch(file -> extension(file).equals("ink")
                    || (TwineFiles.isNamed(file) && STORIES.holds(file))
                    || (extension(file).equals("json") && shelfForJson(file) == STORIES));
        } catch (IOException e) {
            // Listed, so that whoever opens it is told why it cannot be read.
            return true;
        }
    }

    /** A web page beside a story is more often its export than a Twine story, which says what it is near its top. */
    private static boolean isOtherPage(Path file) {
        if (!TwineFile.isPage(String.valueOf(file.getFileName()))) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return !TWINE_MARK
                    .matcher(Decoding.decode(in.readNBytes(64 * SNIFFED_BYTES)))
                    .find();
        } catch (IOException e) {
            return false;
        }
    }

    private static Shelf shelfForJson(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            String start = Decoding.decode(in.readNBytes(SNIFFED_BYTES));
            return start.contains("\"inkVersion\"") ? STORIES : start.contains("\"blanks\"") ? TEMPLATES : CATALOGS;
        } catch (IOException e) {
            return STORIES;
        }
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
