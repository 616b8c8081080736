package parlour.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;

class FailoverIT {
    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @ParameterizedTest
    @EnumSource
    void aRoundFinishesWithEveryAcknowledgedAnswerThoughAServerIsKilled(Kind kind, @TempDir Path home)
            throws Exception {
        Failover.Outcome outcome = Failover.run(home, kind, databases.freshUrl(kind));

        assertThat(outcome.failedRequests())
                .as("requests that met the dead server")
                .isPositive();
        assertThat(outcome).isEqualTo(new Failover.Outcome(Failover.BLANKS, 0, 0, outcome.failedRequests()));
    }

    @Test
    void aServerCarriesOnThoughAnotherFreezesWithARoomLocked(@TempDir Path home) throws Exception {
        assertThat(Freeze.run(home, databases.freshUrl(Kind.POSTGRESQL)).status())
                .isEqualTo(204);
    }
}
