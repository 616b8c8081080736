package parlour.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import parlour.app.Backups;
import parlour.store.Database;
import parlour.text.AlreadyExistsException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour backup}. */
@Command(
        name = "backup",
        description = "Copy classes, saved games and the library into one zip. Parlour may be running.",
        footer = {"", "Examples:", "  parlour backup", "  parlour backup /media/stick/parlour.zip"})
final class BackupCommand implements Runnable {
    private final Console console;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "The zip to write, or a folder for it (default: backups in PARLOUR_HOME).")
    private @Nullable Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The same as FILE.")
    private @Nullable Path output;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    @Mixin
    private DatabaseOption database;

    @Mixin
    private LibraryOption library;

    BackupCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Backups backups = new Backups(console.home(), library.open(), Clock.systemUTC());
        Path named = file == null ? output : file;
        Path usual = backups.fresh("parlour");
        Path target = named == null ? usual : Files.isDirectory(named) ? named.resolve(usual.getFileName()) : named;
        if (!force && Files.isRegularFile(target)) {
            throw new AlreadyExistsException(target + " already exists. Add --force to replace it.");
        }
        try (Database open = database.open()) {
            backups.write(open, true, target);
        }
        console.print("Wrote " + target + ".");
        console.notice("It holds pupils' names, codes and work, so keep it private.");
    }
}
