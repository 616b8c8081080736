package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import parlour.library.Home;

class PrivacyTest {
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theHostKeyIsMadeOnceAndKeptForItsOwnerOnly(@TempDir Path folder) throws IOException {
        Home home = new Home(folder.resolve("new"));
        HostKey key = HostKey.keptIn(home);
        assertThat(HostKey.keptIn(home)).isEqualTo(key);
        assertThat(key.toString()).doesNotContain(key.text());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.hostKey())))
                .isEqualTo("rw-------");
    }

    @Test
    void theLogHasTheTraceButNotWhatAChildTyped(@TempDir Path folder) {
        Home home = new Home(folder);
        var fault = new IllegalStateException("a secret", new NumberFormatException("another secret"));
        String reference = new ErrorLog(home, Clock.systemUTC()).record("POST /fill", fault);
        assertThat(home.log())
                .content()
                .contains(reference, "POST /fill", "NumberFormatException", "PrivacyTest.java")
                .doesNotContain("secret");
    }
}
