package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import parlour.store.Snapshot;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.TextFiles;
import parlour.text.TooLargeException;
import parlour.text.Writable;

/** The file that a backup is: a manifest, a {@link Snapshot}, and files under the names of their folders. */
final class BackupZip implements AutoCloseable {
    static final String DATABASE = "parlour.db";

    private static final int VERSION = 1;
    private static final String MANIFEST = "parlour-backup.json";
    private static final int LARGEST_MANIFEST = 1 << 20;

    private final Path file;
    private final ZipArchive zip;

    BackupZip(Path file) {
        this.file = file;
        this.zip = new ZipArchive(file, file.toString(), MANIFEST, "a Parlour backup");
    }

    /** A backup of some files, by their paths in it. */
    static Writable of(Map<String, Path> files, Instant made) {
        return out -> {
            ZipOutputStream zip = new ZipOutputStream(out);
            // A daily backup is made beside a class at work.
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(MANIFEST));
            zip.write(Json.write(Json.object("version", VERSION, "made", made.toString()))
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
        };
    }

    /** Refuses a backup that this Parlour cannot read, that is not whole, or that is larger than the room on the disk. */
    void check(long room) throws IOException {
        int version = zip.json(MANIFEST, LARGEST_MANIFEST).get("version").intValue();
        if (version > VERSION) {
            throw new BadInputException("This backup was made by a newer Parlour. Update this one to restore it.");
        } else if (version < 1) {
            throw zip.damaged(MANIFEST + " does not describe a backup");
        }
        double size = zip.paths().stream().mapToDouble(zip::size).sum();
        if (size > room) {
            throw new TooLargeException(String.format(
                    Locale.ENGLISH,
                    "%s unpacks to %,d MB, and the disk has room for %,d MB. Nothing has been changed.",
                    file,
                    ((long) size >> 20) + 1,
                    room >> 20));
        }
        for (String path : zip.paths()) {
            zip.copy(path, OutputStream.nullOutputStream());
        }
    }

    /** Where each of its files belongs, given the folder for each start of a path. */
    Map<String, Path> places(Map<String, Path> folders) {
        Map<String, Path> places = new LinkedHashMap<>();
        for (String path : zip.paths()) {
            folders.forEach((prefix, folder) -> {
                if (path.startsWith(prefix)) {
                    places.put(path, inside(folder.toAbsolutePath().normalize(), path.substring(prefix.length())));
                }
            });
        }
        return places;
    }

    /** Unpacks its database to a scratch file, and opens it. */
    Snapshot snapshot(Path scratch) throws IOException {
        unpack(DATABASE, scratch);
        try {
            // SQLite would take an empty file for an empty database, and restoring that would delete everything.
            if (Files.size(scratch) > 0) {
                return new Snapshot(scratch);
            }
        } catch (BadInputException unopenable) {
            // Refused below, without advice that is meant for the database in use.
        }
        throw zip.damaged("its database cannot be opened");
    }

    /** Writes one of its files, in place of any that is there. */
    void unpack(String path, Path place) throws IOException {
        Files.createDirectories(Objects.requireNonNull(place.getParent()));
        TextFiles.write(place, out -> zip.copy(path, out));
    }

    @Override
    public void close() {
        zip.close();
    }

    private Path inside(Path folder, String path) {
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
}
