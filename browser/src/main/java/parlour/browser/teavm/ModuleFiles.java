package parlour.browser.teavm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads Parlour's classes and resources while the engine is compiled, whether they are in jars or in folders. */
final class ModuleFiles {
    private static final String ROOT = "parlour";

    private ModuleFiles() {}

    /** The files that are wanted, in order of their names under {@code parlour/}. */
    static Map<String, byte[]> read(ClassLoader loader, Predicate<String> wanted) {
        Map<String, byte[]> files = new TreeMap<>();
        try {
            for (URL root : Collections.list(loader.getResources(ROOT))) {
                if (root.openConnection() instanceof JarURLConnection packed) {
                    try (FileSystem jar = FileSystems.newFileSystem(
                            Path.of(packed.getJarFileURL().toURI()))) {
                        read(jar.getPath(ROOT), wanted, files);
                    }
                } else {
                    read(Path.of(root.toURI()), wanted, files);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
        return files;
    }

    private static void read(Path root, Predicate<String> wanted, Map<String, byte[]> files) throws IOException {
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                String name = root.relativize(file).toString().replace('\\', '/');
                if (wanted.test(name)) {
                    files.put(name, Files.readAllBytes(file));
                }
            }
        }
    }
}
