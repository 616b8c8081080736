package parlour.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZipTest {
    @Test
    void aZipSaysThatItWasMadeOnUnixSoThatUnzipKeepsItsAccents(@TempDir Path folder) throws IOException {
        Writable hall = out -> out.write('!');
        Path file = Files.write(
                folder.resolve("a.zip"), Zip.of(Map.of("zoë.png", hall)).bytes());

        assertThat(Files.readString(file, ISO_8859_1)).contains("PK\1\2\24\3");
        try (FileSystem zip = FileSystems.newFileSystem(file, Map.of("enablePosixFileAttributes", true))) {
            assertThat(Files.readString(zip.getPath("zoë.png"))).isEqualTo("!");
            assertThat(Files.getPosixFilePermissions(zip.getPath("zoë.png")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-r--r--"));
        }
    }
}
