package parlour.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Site;

class PostedBodyTest {
    @ParameterizedTest
    @ValueSource(ints = {1_000, 300_000})
    void aFormIsActedOnOnlyIfAllOfItArrives(int padding, @TempDir Path home) throws IOException {
        String form = "title=Well&padding=" + "x".repeat(padding) + "&source=A+NOUN+fell.+It+was+saved.";
        try (Site site = new Site(home)) {
            Path saved = site.library().resolve("templates/well.txt");

            send(site, form, form.indexOf("+It+was"));
            assertThat(saved).doesNotExist();

            send(site, form, form.length());
            assertThat(saved).content().contains("It was saved.");
        }
    }

    /** Promises a whole form, sends its start, and waits for the server to finish with it. */
    private static void send(Site site, String form, int sent) throws IOException {
        URI server = URI.create(site.url());
        String head = String.join(
                "\r\n",
                "POST /fill/save HTTP/1.1",
                "Host: " + server.getAuthority(),
                "Authorization: Bearer " + Site.HOST_KEY,
                "Content-Type: application/x-www-form-urlencoded",
                "Content-Length: " + form.length(),
                "Connection: close");
        try (Socket socket = new Socket(server.getHost(), server.getPort())) {
            socket.setSoTimeout(90_000);
            socket.getOutputStream().write((head + "\r\n\r\n" + form.substring(0, sent)).getBytes(UTF_8));
            socket.shutdownOutput();
            socket.getInputStream().readAllBytes();
        }
    }
}
