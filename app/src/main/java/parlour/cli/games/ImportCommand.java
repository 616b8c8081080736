package parlour.cli.games;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.app.CatalogImport;
import parlour.cli.Console;
import parlour.cli.LibraryOption;
import parlour.games.Catalog;
import parlour.games.Sense;
import parlour.library.CatalogShelf;
import parlour.library.Entry;
import parlour.text.Plural;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour games import}. */
@Command(
        name = "import",
        description = "Copy a list of games into your library, to be searched from then on.",
        footer = {
            "",
            "Examples:",
            "  parlour games import steam.csv",
            "  parlour games import playnite.csv --tags-from steam.csv"
        })
final class ImportCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "FILE", description = "The list: plain text, CSV, xlsx, JSON or XML, gzipped or not.")
    private String file = "";

    @Option(
            names = "--tags-from",
            paramLabel = "FILE",
            description = "Another list to borrow tags from, by app id or title.")
    private @Nullable String lender;

    @Option(names = "--as", paramLabel = "NAME", description = "Its name in the library (default: the file's).")
    private @Nullable String name;

    @Mixin
    private ColumnOptions columns;

    @Mixin
    private LibraryOption library;

    ImportCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        CatalogShelf shelf = new CatalogShelf(library.open());
        CatalogImport list = new CatalogImport(
                columns.source(file, shelf),
                columns.options(),
                Optional.ofNullable(lender).map(other -> columns.source(other, shelf)));
        String title = name != null
                ? name
                : CatalogShelf.nameFor(String.valueOf(Path.of(file).getFileName()));
        boolean again = shelf.has(title);
        CatalogImport.Outcome outcome = list.saveTo(shelf, title, true);
        outcome.reports().forEach(report -> report.lines().forEach(console::notice));
        Catalog catalog = outcome.reading().catalog();
        if (!catalog.senses().isEmpty()) {
            console.notice(String.join(
                            ". ", catalog.senses().stream().map(Sense::inWords).toList())
                    + ". If that is wrong, import it again with --means.");
        }
        if (!catalog.hasTags()) {
            console.notice("It can be searched by its columns. To search it by tags, borrow some with --tags-from.");
        }
        Entry saved = shelf.get(title);
        console.say("Imported " + Plural.of(outcome.games(), "game") + " as \"" + saved.name() + "\""
                + (again ? ", in place of the earlier copy." : "."));
        if (again) {
            shelf.replaced(saved)
                    .ifPresent(earlier -> console.notice("To get the earlier list back: parlour games import \""
                            + earlier + "\" --as " + saved.name()));
        }
        if (!outcome.unmatched().isEmpty()) {
            console.say("Found no tags to borrow for "
                    + Plural.of(outcome.unmatched().size(), "game") + ":");
            outcome.unmatched().forEach(game -> console.print("  " + game));
        }
        console.notice("The copy is " + saved.path() + ". Search it with: parlour games find");
        console.notice("In the browser, guests see it only once the host shows it, at /games/catalogs.");
    }
}
