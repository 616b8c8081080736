package parlour.library;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;

/** Parlour's own folders of resources, to list and read like any other. */
public final class BundledFolders {
    private BundledFolders() {}

    /** A folder under {@code src/main/resources/parlour}. The first call costs a scan of the jar's index. */
    public static synchronized Path named(String name) {
        URL folder = BundledFolders.class.getResource("/parlour/" + name);
        if (folder == null) {
            throw new IllegalStateException("No folder of resources called " + name);
        }
        try {
            try {
                return Path.of(folder.toURI());
            } catch (FileSystemNotFoundException jarNotYetOpen) {
                return FileSystems.newFileSystem(folder.toURI(), Map.of()).getPath("/parlour", name);
            }
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("Cannot open Parlour's own files", e);
        }
    }
}
