package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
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
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import parlour.library.Home;
import parlour.library.Library;
import parlour.store.Database;
import parlour.store.Snapshot;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.MalformedJsonException;
import parlour.text.TextFiles;

/** Writes and restores backups: a zip of a {@link Snapshot} and, if wanted, the library and the terminal's saves. */
public final class Backups {
    private static final int VERSION = 1;
    private static final String MANIFEST = "parlour-backup.json";
    private static final String DATABASE = "parlour.db";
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
            try (Snapshot snapshot = new Snapshot(scratch.file(DATABASE))) {
                snapshot.take(database);
            }
            Map<String, Path> files = new LinkedHashMap<>(Map.of(DATABASE, scratch.file(DATABASE)));
            if (withFolders) {
                folders.forEach((prefix, folder) -> filesIn(folder)
                        .forEach(each -> files.put(
                                prefix + folder.relativize(each).toString().replace('\\', '/'), each)));
            }
            TextFiles.write(file, out -> pack(files, out));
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
        try (ZipArchive zip = new ZipArchive(file, file.toString(), MANIFEST, "a Parlour backup");
                Scratch scratch = new Scratch(folder())) {
            requireVersion(zip);
            Map<String, Path> places = placesOf(zip);
            for (String path : places.keySet()) {
                zip.copy(path, OutputStream.nullOutputStream());
            }
            TextFiles.write(scratch.file(DATABASE), out -> zip.copy(DATABASE, out));
            try (Snapshot snapshot = open(scratch.file(DATABASE), zip);
                    Database target = database.get()) {
                snapshot.restoreTo(target);
            }
            for (Map.Entry<String, Path> place : places.entrySet()) {
                Files.createDirectories(Objects.requireNonNull(place.getValue().getParent()));
                TextFiles.write(place.getValue(), out -> zip.copy(place.getKey(), out));
            }
            return places.size();
        } catch (IOException e) {
            throw BadInputException.cannotWrite("the library", e);
        }
    }

    private static Snapshot open(Path file, ZipArchive zip) {
        try {
            // SQLite would take an empty file for an empty database, and restoring that would delete everything.
            if (file.toFile().length() > 0) {
                return new Snapshot(file);
            }
        } catch (BadInputException unopenable) {
            // Refused below, without advice that is meant for the database in use.
        }
        throw zip.damaged("its database cannot be opened");
    }

    private static void requireVersion(ZipArchive zip) {
        try {
            Json manifest = Json.parse(new String(zip.read(MANIFEST, 1 << 20), UTF_8));
            if (manifest.get("version").intValue() != VERSION) {
                throw new BadInputException("This backup was made by a newer Parlour. Update this one to restore it.");
            }
        } catch (MalformedJsonException e) {
            throw zip.damaged(MANIFEST + " cannot be read");
        }
    }

    private Map<String, Path> placesOf(ZipArchive zip) {
        Map<String, Path> places = new LinkedHashMap<>();
        for (String path : zip.paths()) {
            folders.forEach((prefix, folder) -> {
                if (path.startsWith(prefix)) {
                    places.put(path, inside(folder.toAbsolutePath().normalize(), path.substring(prefix.length()), zip));
                }
            });
        }
        return places;
    }

    private static Path inside(Path folder, String path, ZipArchive zip) {
        try {
            Path place = folder.resolve(path).normalize();
            if (place.startsWith(folder) && !place.equals(folder)) {
                return place;
            }
        } catch (InvalidPathException notOnThisSystem) {
            // Refused below.
        }
        throw zip.damaged("\"" + path + "\" cannot be the name of a file in " + folder);
    }

    private void pack(Map<String, Path> files, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        // A daily backup is made beside a class at work.
        zip.setLevel(Deflater.BEST_SPEED);
        zip.putNextEntry(new ZipEntry(MANIFEST));
        zip.write(Json.write(
                        Json.object("version", VERSION, "made", clock.instant().toString()))
                .getBytes(UTF_8));
        for (Map.Entry<String, Path> file : files.entrySet()) {
            try (var in = Files.newInputStream(file.getValue())) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                in.transferTo(zip);
            } catch (NoSuchFileException deletedMeanwhile) {
                // It is no longer part of the library.
            }
        }
        zip.finish();
    }

    private Path folder() {
        try {
            if (!Files.isDirectory(home.backups())) {
                keepPrivate(Files.createDirectories(home.backups()), "rwx------");
            }
            return home.backups();
        } catch (IOException e) {
            throw BadInputException.cannotWrite(home.backups().toString(), e);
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
            throw BadInputException.cannotRead(folder.toString(), e);
        } catch (UncheckedIOException e) {
            throw BadInputException.cannotRead(folder.toString(), Objects.requireNonNull(e.getCause()));
        }
    }
}
