package parlour.app;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import parlour.library.Home;
import parlour.library.Library;
import parlour.store.Database;
import parlour.store.Snapshot;
import parlour.text.TextFiles;

/** Writes and restores backups: a zip of a {@link Snapshot} and, if wanted, the library and the terminal's saves. */
public final class Backups {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss");

    private final Home home;
    private final Map<String, Path> folders;
    private final Clock clock;

    public Backups(Home home, Library library, Clock clock) {
        this.home = home;
        this.folders = Map.of("library/", library.folder(), "saves/", home.saves());
        this.clock = clock;
    }

    /** The backups in Parlour's own folder for them, by name. */
    public List<Path> kept() {
        return filesIn(home.backups()).stream()
                .filter(file -> file.toString().endsWith(".zip"))
                .toList();
    }

    /** A place in that folder for a new backup, named by its purpose and the time. */
    public Path fresh(String purpose) {
        String name = purpose + "-" + STAMP.format(clock.instant().atZone(clock.getZone()));
        return Stream.iterate(1, number -> number + 1)
                .map(number -> folder().resolve(name + (number == 1 ? "" : "-" + number) + ".zip"))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
    }

    /** Writes a backup, whole or not at all, that only its owner can read. */
    public void write(Database database, boolean withFolders, Path file) {
        try (Scratch scratch = new Scratch(folder())) {
            try (Snapshot snapshot = new Snapshot(scratch.file(BackupZip.DATABASE))) {
                snapshot.take(database);
            }
            Map<String, Path> files = new LinkedHashMap<>(Map.of(BackupZip.DATABASE, scratch.file(BackupZip.DATABASE)));
            if (withFolders) {
                folders.forEach((prefix, folder) -> filesIn(folder)
                        .forEach(each -> files.put(
                                prefix + folder.relativize(each).toString().replace('\\', '/'), each)));
            }
            TextFiles.write(file, BackupZip.of(files, clock.instant()));
            keepPrivate(file, "rw-------");
        }
    }

    /**
     * Replaces the database with a backup's, and puts its files back. Files that it does not have are left alone.
     *
     * @param database is asked for only once the backup is known to be whole, and is closed afterwards
     * @return how many files were put back
     */
    public int restore(Path file, Supplier<Database> database) {
        try (BackupZip zip = new BackupZip(file);
                Scratch scratch = new Scratch(folder())) {
            zip.check(Files.getFileStore(folder()).getUsableSpace());
            Map<String, Path> places = zip.places(folders);
            try (Snapshot snapshot = zip.snapshot(scratch.file(BackupZip.DATABASE));
                    Database target = database.get()) {
                snapshot.restoreTo(target);
            }
            for (Map.Entry<String, Path> place : places.entrySet()) {
                zip.unpack(place.getKey(), place.getValue());
            }
            return places.size();
        } catch (IOException e) {
            throw TextFiles.cannotWrite("the library", e);
        }
    }

    private Path folder() {
        try {
            if (!Files.isDirectory(home.backups())) {
                keepPrivate(Files.createDirectories(home.backups()), "rwx------");
            }
            return home.backups();
        } catch (IOException e) {
            throw TextFiles.cannotWrite(home.backups().toString(), e);
        }
    }

    private static void keepPrivate(Path path, String permissions) {
        try {
            if (Files.isRegularFile(path) || Files.isDirectory(path)) {
                Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
            }
        } catch (IOException | UnsupportedOperationException noSuchThingHere) {
            // Windows and most USB sticks have no such permissions.
        }
    }

    private static List<Path> filesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw TextFiles.cannotRead(folder.toString(), e);
        } catch (UncheckedIOException e) {
            throw TextFiles.cannotRead(folder.toString(), Objects.requireNonNull(e.getCause()));
        }
    }
}
