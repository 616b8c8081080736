package parlour.cli.games;

import java.util.ArrayList;
import java.util.List;
import parlour.cli.Console;
import parlour.games.Sense;
import parlour.games.read.ReadOptions;
import parlour.games.read.Source;
import parlour.library.CatalogShelf;
import picocli.CommandLine.Option;

/** The options of every command that reads a list of games. */
final class ColumnOptions {
    private final Console console;

    @Option(names = "--name-column", paramLabel = "C", description = "The column of names (default: detected).")
    private String nameColumn = "";

    @Option(
            names = "--tag-columns",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "The columns of tags (default: detected). +Platform adds one to those detected.")
    private List<String> tagColumns = new ArrayList<>();

    @Option(
            names = "--means",
            paramLabel = "MEANING=C",
            description =
                    "The column of players, best, minutes, age, rating, price or hours-played (default: detected), as in minutes=Length:hours.")
    private List<String> senses = new ArrayList<>();

    ColumnOptions(Console console) {
        this.console = console;
    }

    /** The file, the catalogue in the library or the standard input that an argument names. */
    Source source(String argument, CatalogShelf shelf) {
        return argument.equals("-") ? new Source("standard input", 0, console::in) : shelf.locate(argument);
    }

    /** How to read, showing progress on a terminal. */
    ReadOptions options() {
        ReadOptions options = ReadOptions.DEFAULT
                .withColumns(nameColumn, tagColumns)
                .withSenses(senses.stream().map(Sense::parse).toList());
        return options.reporting(new Progress(console)::show);
    }

    /** Says how much has been read, each time another few megabytes have. */
    private static final class Progress {
        private final Console console;
        private long shown;

        Progress(Console console) {
            this.console = console;
        }

        void show(long bytes) {
            if (bytes >> 22 != shown >> 22) {
                shown = bytes;
                console.progress("Reading games… " + (bytes >> 20) + " MB");
            }
        }
    }
}
