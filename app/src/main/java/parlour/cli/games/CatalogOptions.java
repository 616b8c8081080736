package parlour.cli.games;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import parlour.cli.Console;
import parlour.cli.LibraryOption;
import parlour.games.Catalog;
import parlour.games.Identity;
import parlour.games.Merger;
import parlour.games.read.CatalogReader;
import parlour.games.read.ReadOptions;
import parlour.games.read.ReadReport;
import parlour.games.read.Source;
import parlour.library.CatalogShelf;
import parlour.library.Entry;
import parlour.text.BadInputException;
import parlour.text.Plural;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which games to search: named files, or else the library's catalogues, or else the sample. */
final class CatalogOptions {
    private final Console console;

    @Option(
            names = "--catalog",
            paramLabel = "FILE",
            description =
                    "A list of games to search; give it again for more (default: your imported ones, or the sample).")
    private List<String> files = new ArrayList<>();

    @Mixin
    private ColumnOptions columns;

    @Mixin
    private LibraryOption library;

    private final List<ReadReport> untagged = new ArrayList<>();

    CatalogOptions(Console console) {
        this.console = console;
    }

    boolean readsStandardInput() {
        return files.contains("-");
    }

    /** Reads the games, and those of their other columns that are wanted. */
    Catalog load(Predicate<String> wanted) {
        CatalogShelf shelf = new CatalogShelf(library.open());
        List<Entry> entries = files.isEmpty() ? shelf.entries() : List.of();
        boolean several = files.size() + entries.size() > 1;
        ReadOptions options = columns.options()
                .keeping(several ? wanted.or(Identity::needs) : wanted)
                .withAliases(shelf.aliases())
                .allowingNoTags();
        Map<String, Catalog> catalogs = new LinkedHashMap<>();
        for (String file : files) {
            Source source = columns.source(file, shelf);
            Optional<Entry> copy = shelf.entries().stream()
                    .filter(entry -> entry.path().toString().equals(source.name()))
                    .findFirst();
            catalogs.put(file, copy.isPresent() ? read(copy.get(), shelf, options) : read(source, options));
        }
        for (Entry entry : entries) {
            try {
                catalogs.put(entry.name(), read(entry, shelf, options));
            } catch (BadInputException e) {
                if (catalogs.isEmpty() && entry.equals(entries.get(entries.size() - 1))) {
                    throw new BadInputException("Cannot use " + entry.path() + ". " + e.getMessage(), e);
                }
                console.notice("Left out " + entry.path() + ". " + e.getMessage());
            }
        }
        if (catalogs.isEmpty()) {
            console.notice("These are the sample games. To search your own: parlour games import FILE");
            return CatalogReader.read(CatalogShelf.sample(), ReadOptions.DEFAULT.withAliases(options.aliases()))
                    .catalog();
        }
        return Merger.merge(catalogs, options.aliases());
    }

    /** Refuses a search by tags where no list has any, saying how to get some. */
    void requireTags(Catalog catalog) {
        if (!catalog.hasTags() && !untagged.isEmpty()) {
            throw untagged.get(0).lackOfTags();
        }
    }

    private Catalog read(Entry entry, CatalogShelf shelf, ReadOptions options) {
        Optional<Catalog> indexed = shelf.indexed(entry, options);
        indexed.ifPresent(catalog -> console.notice(
                "Read " + Plural.of(catalog.size(), "game") + " from " + entry.name() + " (Parlour catalogue)."));
        return indexed.orElseGet(() -> read(Source.of(entry.path()).called(entry.name()), options));
    }

    private Catalog read(Source source, ReadOptions options) {
        CatalogReader.Reading reading = CatalogReader.read(source, options);
        for (String line : reading.report().lines()) {
            console.notice(line);
        }
        if (!reading.report().nameColumn().isEmpty()
                && reading.report().tagColumns().isEmpty()) {
            untagged.add(reading.report());
        }
        return reading.catalog();
    }
}
