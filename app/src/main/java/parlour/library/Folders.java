package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/** Creates, fills and deletes the library's folders. */
final class Folders {
    private Folders() {}

    static void create(Path folder) {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw TextFiles.cannotWrite(folder.toString(), e);
        }
    }

    /** Writes files by their relative paths. If any path would leave the folder, nothing is written. */
    static void write(Path folder, Map<String, byte[]> files) {
        Map<Path, byte[]> checked = new LinkedHashMap<>();
        files.forEach(
                (name, bytes) -> checked.put(inside(folder.toAbsolutePath().normalize(), name), bytes));
        checked.forEach((file, bytes) -> {
            create(Objects.requireNonNull(file.getParent()));
            TextFiles.write(file, out -> out.write(bytes));
        });
    }

    /** Deletes a file or a whole folder. A link is removed, never followed. */
    static void delete(Path path) {
        try (Stream<Path> tree = Files.walk(path)) {
            for (Path each : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(each);
            }
        } catch (IOException e) {
            throw TextFiles.cannotWrite(path.toString(), e);
        }
    }

    /** Whether two paths are one file, as names that differ only in case are on Windows and macOS. */
    static boolean same(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException e) {
            throw TextFiles.cannotRead(one.toString(), e);
        }
    }

    private static Path inside(Path folder, String name) {
        try {
            Path file = folder.resolve(name.replace('\\', '/')).normalize();
            if (file.startsWith(folder) && !file.equals(folder)) {
                return file;
            }
        } catch (InvalidPathException e) {
            throw new BadInputException("\"" + name + "\" cannot be the name of a file.", e);
        }
        throw new BadInputException("\"" + name + "\" is not inside the story's folder.");
    }
}
