package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import parlour.games.Aliases;
import parlour.games.Game;
import parlour.games.read.Source;
import parlour.games.read.StoredFormat;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.text.NotFoundException;
import parlour.text.Resources;
import parlour.text.TextFiles;

/** The library's lists of games, with the alias file and a mark beside each list that guests may see. */
public final class CatalogShelf {
    private static final String ALIASES = "aliases";
    private static final int ALIASES_LIMIT = 1 << 20;

    private final Library library;

    public CatalogShelf(Library library) {
        this.library = library;
    }

    /** The list that is searched until the user has one of their own. */
    public static Source sample() {
        return Source.of("the sample", Resources.find("catalogs/sample.txt").orElseThrow());
    }

    /** The name that a file is given in the library unless the user chooses another. */
    public static String nameFor(String fileName) {
        String name = Library.nameFor(fileName.replaceFirst("(?i)\\.[a-z]{2,6}(\\.(gz|zip))?$", ""));
        return name.isEmpty()
                ? "games"
                : name.substring(0, Math.min(name.length(), 60)).replaceFirst("-$", "");
    }

    /** The user's catalogues, by name. */
    public List<Entry> entries() {
        return library.own(Shelf.CATALOGS).stream()
                .filter(entry -> !entry.path().equals(aliasFile()))
                .toList();
    }

    /** One of the user's catalogues. */
    public Entry get(String name) {
        return entries().stream()
                .filter(entry -> entry.name().equals(Library.nameFor(name)))
                .findFirst()
                .orElseThrow(() -> new NotFoundException("There is no catalogue called \"" + name + "\"."));
    }

    /** What a command's argument means: a file if there is one, or else a catalogue in the library. */
    public Source locate(String pathOrName) {
        Path path = Path.of(pathOrName);
        // A missing games.csv is a mistake to report, even if the library has a catalogue called games.
        boolean file = Files.exists(path) || pathOrName.contains(".");
        return Source.of(
                file ? path : library.locate(Shelf.CATALOGS, pathOrName).path());
    }

    /** The tags that the user has said are the same. */
    public Aliases aliases() {
        Path file = aliasFile();
        return Files.exists(file) ? Aliases.parse(TextFiles.read(file, ALIASES_LIMIT), file.toString()) : Aliases.NONE;
    }

    /** Where those are written down. */
    public Path aliasFile() {
        return folder().resolve(ALIASES + ".txt");
    }

    /** The shelf's folder, which may not exist yet. */
    public Path folder() {
        return library.folder(Shelf.CATALOGS);
    }

    /** Whether saving under this name would replace something. */
    public boolean has(String name) {
        return entries().stream().anyMatch(entry -> entry.name().equals(Library.nameFor(name)));
    }

    /** Saves a clean copy of the games that are handed over, hidden from guests. Only such a copy is ever replaced. */
    public Entry save(String name, Consumer<Consumer<Game>> games, boolean replace) {
        if (Library.nameFor(name).equals(ALIASES)) {
            throw new BadInputException("\"" + ALIASES + "\" is the name of the alias file. Choose another name.");
        }
        if (has(name) && !StoredFormat.holds(Source.of(get(name).path()))) {
            throw new AlreadyExistsException(get(name).path().getFileName()
                    + " is in the library already, and is your own file rather than a copy. Choose another name.");
        }
        if (has(name) && !replace) {
            throw new AlreadyExistsException(
                    "The library already has a catalogue called \"" + get(name).name() + "\".");
        }
        return library.save(
                Shelf.CATALOGS,
                name,
                ".jsonl",
                out -> {
                    StoredFormat.write(out, games);
                    Files.deleteIfExists(mark(Library.nameFor(name)));
                },
                true);
    }

    /** Whether the host has shown a catalogue to guests. */
    public boolean isShown(Entry entry) {
        return Files.exists(mark(entry.name()));
    }

    /** Shows a catalogue to guests, or hides it. */
    public void show(Entry entry, boolean shown) {
        Path mark = mark(entry.name());
        try {
            if (shown) {
                Folders.create(folder());
                TextFiles.write(mark, "Guests can search " + entry.name() + " for as long as this file is here.\n");
            } else {
                Files.deleteIfExists(mark);
            }
        } catch (IOException e) {
            throw BadInputException.cannotWrite(mark.toString(), e);
        }
    }

    /** Deletes a catalogue. */
    public void delete(Entry entry) {
        show(entry, false);
        library.delete(Shelf.CATALOGS, entry.name());
    }

    private Path mark(String name) {
        return folder().resolve(name + ".shown");
    }
}
