package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import parlour.games.Catalog;
import parlour.games.CatalogIndex;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/** The hidden index beside the library's copy of a list. Losing it, or being unable to write it, only costs time. */
final class CatalogCache {
    /** A list shorter than this is read as quickly as its index would be. */
    private static final long WORTH_AN_INDEX = 1 << 16;

    private final Path file;
    private final String stamp;

    /** For the copy as it is now. */
    CatalogCache(Path copy) {
        this.file = copy.resolveSibling("." + copy.getFileName() + ".index");
        this.stamp = stamp(copy);
    }

    Optional<CatalogIndex.Found> read(Predicate<String> columns) {
        return stamp.isEmpty() ? Optional.empty() : CatalogIndex.read(file, stamp, columns);
    }

    void write(Catalog catalog, Set<String> bulky) {
        try {
            if (stamp.isEmpty()) {
                delete();
            } else {
                TextFiles.write(file, out -> CatalogIndex.write(out, stamp, catalog, bulky));
            }
        } catch (BadInputException readOnlyOrFull) {
            // The next search reads the list itself.
        }
    }

    void delete() {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw TextFiles.cannotWrite(file.toString(), e);
        }
    }

    private static String stamp(Path copy) {
        try {
            BasicFileAttributes now = Files.readAttributes(copy, BasicFileAttributes.class);
            return now.size() < WORTH_AN_INDEX
                    ? ""
                    : now.size() + " " + now.lastModifiedTime().to(TimeUnit.NANOSECONDS);
        } catch (IOException e) {
            return "";
        }
    }
}
