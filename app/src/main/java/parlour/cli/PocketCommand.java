package parlour.cli;

import java.nio.file.Path;
import parlour.web.pocket.Pocket;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code parlour pocket}. */
@Command(
        name = "pocket",
        description = {
            "Write Parlour as one web page: the library's stories and fill-ins, and the workshop.",
            "It works from a USB stick, a shared drive or any web host, with no Java and no network."
        },
        footer = {"", "Examples:", "  parlour pocket", "  parlour pocket -o year5.html --library year5"})
final class PocketCommand implements Runnable {
    private final Console console;

    @Mixin
    private LibraryOption library;

    @Mixin
    private OutputFile output;

    PocketCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Pocket pocket = new Pocket(library.open());
        output.write(console, Path.of("parlour.html"), pocket.html());
        pocket.notes().forEach(console::notice);
    }
}
