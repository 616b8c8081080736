package parlour.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import parlour.room.ShortlistRound;
import parlour.text.Json;

class ShortlistSampleTest {
    @Test
    void aStoredShortlistOpensAndIsWrittenTheSame() throws IOException {
        String stored = Files.readString(Path.of("src/test/resources/released/1.1/shortlist-round.json"));
        ShortlistRound round = (ShortlistRound) RoundFormat.read(Json.parse(stored));

        assertThat(round.winner()).contains(new ShortlistRound.Nominee("Worms", "2-6", "30"));
        assertThat(Json.write(RoundFormat.write(round))).isEqualTo(stored.strip());
    }
}
