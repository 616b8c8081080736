package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.text.NotFoundException;
import parlour.text.Spelling;
import parlour.text.TextFiles;
import parlour.text.Writable;

/**
 * A plain folder of the user's files, seen beside the bundled ones. It is read afresh on every call, so edits show at
 * once. A name is only ever compared with the names of what is there, and so cannot reach outside the folder.
 */
public final class Library {
    private static final int LONGEST_NAME = 60;
    private static final Pattern EXTENSIONS = Pattern.compile("(?i)(\\.ink)?\\.[a-z]{2,6}(\\.gz)?$");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");
    private static final Map<Shelf, List<Entry>> BUNDLED = new ConcurrentHashMap<>();

    private final Path folder;

    public Library(Path folder) {
        this.folder = folder;
    }

    /** The name for a title: "Granny's Garden" is {@code grannys-garden}. Empty if it has no letter or digit. */
    public static String nameFor(String title) {
        String lower = Normalizer.normalize(title, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
        return BETWEEN_WORDS
                .matcher(lower.replace("'", "").replace("’", ""))
                .replaceAll(" ")
                .strip()
                .replace(' ', '-');
    }

    /** The top folder, which may not exist yet. */
    public Path folder() {
        return folder;
    }

    /** A shelf's folder, which may not exist yet. */
    public Path folder(Shelf shelf) {
        return folder.resolve(shelf.folderName());
    }

    /** Everything on a shelf, by name. An entry of the user's hides a bundled one of the same name. */
    public List<Entry> entries(Shelf shelf) {
        List<Entry> bundled = bundled(shelf);
        List<Entry> own = own(shelf);
        if (own.isEmpty()) {
            return bundled;
        }
        SortedMap<String, Entry> all = new TreeMap<>();
        Stream.concat(bundled.stream(), own.stream()).forEach(entry -> all.put(entry.name(), entry));
        return List.copyOf(all.values());
    }

    /** Whether Parlour comes with an entry of this name, hidden or not. */
    public static boolean isBundled(Shelf shelf, String name) {
        return bundled(shelf).stream().anyMatch(entry -> entry.name().equals(name));
    }

    private static List<Entry> bundled(Shelf shelf) {
        return BUNDLED.computeIfAbsent(
                shelf, key -> named(list(BundledFolders.named(key.folderName()), key::holds), true));
    }

    /** The user's entries, by name: those in the shelf's folder, and those of its kind lying loose beside it. */
    public List<Entry> own(Shelf shelf) {
        List<Path> paths = new ArrayList<>(list(folder(shelf), shelf::holds));
        paths.addAll(list(folder, shelf::claims));
        return named(paths, false);
    }

    /** The entry with a name, however it is capitalised or spaced. */
    public Optional<Entry> find(Shelf shelf, String name) {
        return among(shelf, entries(shelf), name);
    }

    /** As {@link #find}, but a missing entry is an error that suggests a near name. */
    public Entry get(Shelf shelf, String name) {
        return find(shelf, name).orElseThrow(() -> missing(shelf, shelf.noun(), name));
    }

    /** What a command's argument means: a file if there is one, else an entry's name, else a folder. */
    public Entry locate(Shelf shelf, String pathOrName) {
        Path path = Path.of(pathOrName);
        boolean bareName = path.getNameCount() == 1 && !path.isAbsolute();
        if (!pathOrName.isEmpty()
                && Files.exists(path)
                && (!Files.isDirectory(path) || !bareName || shelf.holds(path))) {
            return new Entry(nameOf(path.toAbsolutePath().normalize()), path, false);
        }
        if (!bareName) {
            throw new NotFoundException("Cannot read " + pathOrName + ": there is no such file.");
        }
        return find(shelf, pathOrName).orElseThrow(() -> missing(shelf, "file or " + shelf.noun(), pathOrName));
    }

    /** Writes one file to a shelf, atomically, under the name for {@code title}. The extension includes its dot. */
    public Entry save(Shelf shelf, String title, String extension, Writable content, boolean replace) {
        synchronized (Library.class) {
            String name = nameToSave(shelf, title, replace);
            Optional<Entry> earlier = among(shelf, own(shelf), name);
            Path file = folder(shelf).resolve(name + extension);
            Folders.create(folder(shelf));
            TextFiles.write(file, content);
            return replacing(earlier, new Entry(name, file, false));
        }
    }

    /** As {@link #save}, for a folder of files keyed by their paths inside it. Other files there are kept. */
    public Entry saveFolder(Shelf shelf, String title, Map<String, byte[]> files, boolean replace) {
        synchronized (Library.class) {
            String name = nameToSave(shelf, title, replace);
            Optional<Entry> earlier = among(shelf, own(shelf), name);
            Path target = earlier.map(Entry::path)
                    .filter(Files::isDirectory)
                    .orElse(folder(shelf).resolve(name));
            Folders.write(Files.isDirectory(target) ? StoryFolder.unwrapped(target) : target, files);
            return replacing(earlier, new Entry(name, target, false));
        }
    }

    /** Deletes one of the user's entries. */
    public void delete(Shelf shelf, String name) {
        Entry entry = get(shelf, name);
        if (entry.bundled()) {
            throw new BadInputException("\"" + entry.name() + "\" comes with Parlour and cannot be deleted.");
        }
        Folders.delete(entry.path());
    }

    private String nameToSave(Shelf shelf, String title, boolean replace) {
        String name = nameFor(title);
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInputException("A name needs between 1 and " + LONGEST_NAME + " letters or digits.");
        }
        if (WINDOWS_DEVICE.matcher(name).matches()) {
            throw new BadInputException("Windows cannot keep a file called \"" + name + "\". Choose another name.");
        }
        if (!replace && entries(shelf).stream().anyMatch(entry -> entry.name().equals(name))) {
            throw new AlreadyExistsException("The library already has a " + shelf.noun() + " called \"" + name + "\".");
        }
        return name;
    }

    private static Entry replacing(Optional<Entry> earlier, Entry saved) {
        earlier.filter(entry -> !Folders.same(entry.path(), saved.path()))
                .ifPresent(entry -> Folders.delete(entry.path()));
        return saved;
    }

    private NotFoundException missing(Shelf shelf, String what, String name) {
        List<String> names = entries(shelf).stream().map(Entry::name).toList();
        return new NotFoundException(
                "There is no " + what + " called \"" + name + "\"." + Spelling.didYouMean(name, names));
    }

    /** A name may be typed as a file's, but only with an ending that the shelf has: "The Lost Dog.two" is a title. */
    private static Optional<Entry> among(Shelf shelf, List<Entry> entries, String name) {
        String stem = shelf.hasExtension(name) ? EXTENSIONS.matcher(name).replaceFirst("") : name;
        return Stream.of(name, nameFor(stem), nameFor(name))
                .flatMap(wanted -> entries.stream().filter(entry -> entry.name().equals(wanted)))
                .findFirst();
    }

    /** Files whose names would clash, such as {@code cave.ink} and {@code cave.json}, are numbered: none is hidden. */
    private static List<Entry> named(List<Path> paths, boolean bundled) {
        SortedMap<String, Entry> entries = new TreeMap<>();
        // A Twine file comes last, so that it never takes the name, and the saves, of the ink that was made from it.
        for (Path path :
                paths.stream().sorted(Comparator.comparing(TwineFiles::isNamed)).toList()) {
            String name = nameOf(path);
            for (int number = 2; entries.containsKey(name); number++) {
                name = nameOf(path) + "-" + number;
            }
            entries.put(name, new Entry(name, path, bundled));
        }
        return List.copyOf(entries.values());
    }

    private static String nameOf(Path path) {
        String name =
                nameFor(EXTENSIONS.matcher(String.valueOf(path.getFileName())).replaceFirst(""));
        return name.isEmpty() ? "untitled" : name;
    }

    private static List<Path> list(Path folder, Predicate<Path> wanted) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(path -> !isLitter(String.valueOf(path.getFileName())))
                    .filter(wanted)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw TextFiles.cannotRead(folder.toString(), e);
        }
    }

    /** Hidden files, what a Mac adds to a zip, and the lock files that office programs leave beside a document. */
    static boolean isLitter(String fileName) {
        return fileName.startsWith(".") || fileName.startsWith("~$") || fileName.equals("__MACOSX");
    }
}
