package parlour.web.classes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Packaged;
import parlour.testing.Site;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;
import parlour.web.classes.Lesson.Child;

class BackupIT {
    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @Test
    void aBackupFromPostgresqlNeverHoldsManyLargePicturesAtOnce(@TempDir Path home)
            throws IOException, InterruptedException {
        String url = databases.freshUrl(Kind.POSTGRESQL);
        try (Site site = new Site(home, url, Clock.systemUTC(), 0)) {
            Child maya = new Lesson(site, "Year 5", "Maya").pupil(0);
            for (int picture = 0; picture < 12; picture++) {
                maya.write("Hi.", Arrays.copyOf(Lesson.DOT, (4 << 20) + picture));
            }
        }
        ProcessBuilder command = Packaged.command(home, List.of("backup", "--database", url));
        command.environment().put("JAVA_TOOL_OPTIONS", "-Xmx80m");

        Process backup = command.redirectErrorStream(true).start();
        String said = new String(backup.getInputStream().readAllBytes(), UTF_8);

        assertThat(backup.waitFor()).as(said).isZero();
    }
}
