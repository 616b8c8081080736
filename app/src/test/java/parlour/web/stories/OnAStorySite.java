package parlour.web.stories;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Client;
import parlour.testing.Site;

/** Gives each test a server with an empty library, and a guest. */
abstract class OnAStorySite {
    Site site;
    Client guest;

    @BeforeEach
    void start(@TempDir Path home) {
        site = new Site(home);
        guest = site.guest();
    }

    @AfterEach
    void stop() {
        site.close();
    }

    /** Puts a file on the library's shelf of stories. */
    Path write(String name, String text) throws IOException {
        Path file = site.library().resolve("stories").resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
