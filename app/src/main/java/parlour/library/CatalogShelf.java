package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.games.Aliases;
import parlour.games.Catalog;
import parlour.games.CatalogIndex;
import parlour.games.Game;
import parlour.games.read.CatalogReader;
import parlour.games.read.CatalogReader.Reading;
import parlour.games.read.ReadOptions;
import parlour.games.read.Source;
import parlour.games.read.StoredFormat;
import parlour.games.read.StoredWriter;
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
        return Source.of("the sample", Resources.find("catalogs/sample.csv").orElseThrow());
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

    /**
     * Saves a clean copy of the games that are handed over, hidden from guests. Only such a copy is ever replaced, and
     * it is {@linkplain #replaced kept}.
     */
    public Entry save(String name, Function<Consumer<Game>, Reading> games, boolean replace) {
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
        Optional<Path> current = has(name) ? Optional.of(get(name).path()) : Optional.empty();
        EarlierCopies earlier = new EarlierCopies(folder(), Library.nameFor(name));
        List<Reading> read = new ArrayList<>();
        Entry saved = library.save(
                Shelf.CATALOGS,
                name,
                ".jsonl",
                out -> {
                    StoredWriter.write(out, each -> {
                        read.add(games.apply(each));
                        return read.get(0).catalog();
                    });
                    current.ifPresent(earlier::keep);
                    Files.deleteIfExists(mark(Library.nameFor(name)));
                    Files.deleteIfExists(guestColumns(Library.nameFor(name)));
                },
                true);
        new CatalogCache(saved.path()).write(read.get(0).catalog(), read.get(0).bulky());
        earlier.trim(saved.path());
        return saved;
    }

    /** The copy that this one replaced, which can be imported again. */
    public Optional<Path> replaced(Entry entry) {
        return new EarlierCopies(folder(), entry.name()).latest();
    }

    /**
     * The games of a copy that Parlour made, by way of its index, which is made again if it is stale or damaged. Empty
     * for a file of the user's own, and where a wanted column is too bulky to have been indexed.
     */
    public Optional<Catalog> indexed(Entry entry, ReadOptions options) {
        Source source = Source.of(entry.path()).called(entry.name());
        if (!options.senses().isEmpty() || !StoredFormat.holds(source)) {
            return Optional.empty();
        }
        CatalogCache cache = new CatalogCache(entry.path());
        Optional<CatalogIndex.Found> found = cache.read(options.keep());
        if (found.isPresent()) {
            return found.get().catalog().map(catalog -> catalog.with(options.aliases()));
        }
        Reading reading =
                CatalogReader.read(source, options.keeping(column -> false).withAliases(Aliases.NONE));
        cache.write(reading.catalog(), reading.bulky());
        return reading.bulky().stream().anyMatch(options.keep())
                ? Optional.empty()
                : Optional.of(reading.catalog().with(options.aliases()));
    }

    /** The columns of a catalogue that guests do not see, even once it is shown. */
    public Set<String> hiddenColumns(String name, Catalog catalog) {
        return GuestColumns.hidden(guestColumns(name), catalog);
    }

    /** Lets guests see these columns of a catalogue, and no others. */
    public void showColumns(Entry entry, Collection<String> columns) {
        Folders.create(folder());
        GuestColumns.choose(guestColumns(entry.name()), columns);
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
            throw TextFiles.cannotWrite(mark.toString(), e);
        }
    }

    /** Deletes a catalogue, and the copies that it replaced. */
    public void delete(Entry entry) {
        show(entry, false);
        library.delete(Shelf.CATALOGS, entry.name());
        new CatalogCache(entry.path()).delete();
        new EarlierCopies(folder(), entry.name()).delete();
        if (Files.exists(guestColumns(entry.name()))) {
            Folders.delete(guestColumns(entry.name()));
        }
    }

    private Path mark(String name) {
        return folder().resolve(name + ".shown");
    }

    private Path guestColumns(String name) {
        return folder().resolve(name + ".guests");
    }
}
