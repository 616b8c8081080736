package parlour.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Packaged;
import parlour.testing.Site;

class ServeIT {
    @TempDir
    Path home;

    @Test
    void theSharedPagesSuitAPhone() {
        try (Packaged server = Packaged.serve(home);
                Chromium chromium = new Chromium()) {
            Page page = chromium.phone();
            for (String address : List.of(
                    server.url("/"),
                    server.url("/host"),
                    server.url("/nowhere"),
                    server.hostLink(),
                    server.url("/host/screen"),
                    server.url("/host"))) {
                page.navigate(address);
                Chromium.assertAccessible(page);
            }
            assertThat(page.locator("h1")).hasText("You are the host");
        }
    }

    @Test
    void aBusyPortGetsAPlainMessage() throws Exception {
        try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Process serve = Packaged.command(home, List.of("serve", "--port", "" + busy.getLocalPort()))
                    .start();
            assertThat(new String(serve.getErrorStream().readAllBytes(), UTF_8))
                    .startsWith("Port " + busy.getLocalPort() + " is already in use")
                    .hasLineCount(1);
            assertThat(serve.waitFor()).isEqualTo(1);
        }
    }

    @Test
    void stoppingFinishesARequestInFlight() throws Exception {
        try (Packaged server = Packaged.serve(home)) {
            int port = URI.create(server.url("/")).getPort();
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                var reply = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
                socket.getOutputStream()
                        .write(("POST /host/network HTTP/1.1\r\nHost: localhost\r\nContent-Length: 7\r\n"
                                        + "Expect: 100-continue\r\nAuthorization: Bearer " + Site.HOST_KEY + "\r\n\r\n")
                                .getBytes(UTF_8));
                assertThat(reply.readLine()).contains("100 Continue");
                reply.readLine();

                var stopping = CompletableFuture.runAsync(server::close);
                while (accepts(port)) {
                    Thread.sleep(20);
                }
                socket.getOutputStream().write("open=no".getBytes(UTF_8));
                assertThat(reply.readLine()).contains("303");
                stopping.join();
            }
        }
    }

    private static boolean accepts(int port) {
        try (Socket probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return probe.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }
}
