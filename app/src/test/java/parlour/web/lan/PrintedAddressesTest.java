package parlour.web.lan;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintedAddressesTest {
    @Test
    void theReleasedFileOpens() {
        var printed = new PrintedAddresses(Path.of("src/test/resources/released/1.1/card-addresses"));

        assertThat(printed.port()).contains(8081);
        assertThat(printed.otherThan(List.of("http://10.0.0.7:8080"))).containsExactly("http://192.168.1.23:8081");
    }

    @Test
    void neitherADamagedFileNorALastingAddressIsTakenForAChange(@TempDir Path home) throws IOException {
        var printed = new PrintedAddresses(Files.writeString(home.resolve("noted"), "http://999.1.1.1:99999\n\0?"));
        printed.note("https://parlour.example.org");

        assertThat(printed.port()).isEmpty();
        assertThat(printed.otherThan(List.of())).isEmpty();
    }
}
