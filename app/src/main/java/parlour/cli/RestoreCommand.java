package parlour.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.app.Backups;
import parlour.store.DamagedDatabaseException;
import parlour.store.Database;
import parlour.text.BadInputException;
import parlour.text.Plural;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code parlour restore}. */
@Command(
        name = "restore",
        description = "Put a backup back, after backing up what it replaces. Parlour may be running.",
        footer = {"", "Examples:", "  parlour restore", "  parlour restore /media/stick/parlour.zip"})
final class RestoreCommand implements Runnable {
    private final Console console;

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The backup. Without it, those kept are listed.")
    private @Nullable Path file;

    @Mixin
    private DatabaseOption database;

    @Mixin
    private LibraryOption library;

    RestoreCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Backups backups = new Backups(console.home(), library.open(), Clock.systemUTC());
        if (file == null) {
            throw new ParameterException(spec.commandLine(), offer(backups.kept()));
        }
        Path kept = console.home().backups().resolve(file);
        Path chosen = Files.notExists(file) && Files.exists(kept) ? kept : file;
        int files = backups.restore(chosen, () -> openBackedUp(backups));
        console.print("Restored the database" + (files == 0 ? "" : " and " + Plural.of(files, "file")) + " from "
                + chosen + ".");
    }

    private String offer(List<Path> kept) {
        return kept.isEmpty()
                ? "Name the backup to restore. There are none in "
                        + console.home().backups() + "."
                : kept.stream()
                        .map(backup -> "  " + backup.getFileName())
                        .collect(Collectors.joining(
                                "\n",
                                "Name the backup to restore. These are in "
                                        + console.home().backups() + ":\n",
                                ""));
    }

    private Database openBackedUp(Backups backups) {
        Path before = backups.fresh("before-restore");
        Database open;
        try {
            open = database.open();
        } catch (DamagedDatabaseException damaged) {
            setAside(database.file().orElseThrow(() -> damaged), before);
            open = database.open();
        }
        try {
            backups.write(open, true, before);
        } catch (RuntimeException e) {
            open.close();
            throw e;
        }
        console.notice("What was here is now in " + before + ".");
        return open;
    }

    private void setAside(Path damaged, Path before) {
        String aside =
                damaged + ".damaged-" + String.valueOf(before.getFileName()).replace(".zip", "");
        try {
            for (String ending : List.of("", "-wal", "-shm")) {
                if (Files.exists(Path.of(damaged + ending))) {
                    Files.move(Path.of(damaged + ending), Path.of(aside + ending));
                }
            }
        } catch (IOException e) {
            throw new BadInputException("Cannot move the damaged " + damaged + " aside. Stop Parlour first.", e);
        }
        console.notice("The damaged database is now " + aside + ". If Parlour is running, start it again.");
    }
}
