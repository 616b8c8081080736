package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** How some files stood when they were read, to tell cheaply whether they need reading again. */
final class FileStamps {
    /** A memory stick keeps times to two seconds, so a file as new as that can change without its stamp changing. */
    private static final long COARSEST_TICK_MILLIS = 2000;

    private record Stamp(long modified, long size) {
        static final Stamp ABSENT = new Stamp(0, -1);

        static Stamp of(Path file) {
            try {
                BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
                return new Stamp(attributes.lastModifiedTime().toMillis(), attributes.size());
            } catch (IOException e) {
                return ABSENT;
            }
        }
    }

    private final Map<Path, Stamp> stamps = new HashMap<>();
    private final boolean settled;

    /** Stamps files whose reading began at a time on the file system's clock, in milliseconds. */
    FileStamps(Collection<Path> files, long readFrom) {
        files.forEach(file -> stamps.put(file, Stamp.of(file)));
        long now = System.currentTimeMillis();
        settled = stamps.values().stream()
                .noneMatch(stamp -> stamp.modified() > readFrom - COARSEST_TICK_MILLIS
                        && stamp.modified() < now + COARSEST_TICK_MILLIS);
    }

    boolean areCurrent() {
        return settled
                && stamps.entrySet().stream()
                        .allMatch(stamp -> Stamp.of(stamp.getKey()).equals(stamp.getValue()));
    }
}
