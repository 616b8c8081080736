package parlour.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Eventually.eventually;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import parlour.text.Json;

/**
 * The system's Firefox or WebKit, by the W3C WebDriver protocol, since Playwright drives only its own builds of them.
 * Elements are named by XPath and worked by keyboard, which cannot miss one that is still moving.
 */
public final class DrivenBrowser implements AutoCloseable {
    public static final String ENTER = "\uE007";

    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String SHOWN = """
            const found = document.evaluate(arguments[0], document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
            const all = Array.from({ length: found.snapshotLength }, (_, i) => found.snapshotItem(i));
            const isReady = (element) => element.getClientRects().length && !element.matches(":disabled");
            return (document.readyState === "complete" && all.find(isReady)) || document.body.innerText;
            """;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process driver;
    private String address;

    private DrivenBrowser(ProcessBuilder command, int port, Path folder, Map<String, ?> capabilities)
            throws IOException, InterruptedException {
        command.environment().put("HOME", folder.toString());
        driver = command.redirectErrorStream(true)
                .redirectOutput(folder.resolve("driver.log").toFile())
                .start();
        address = "http://127.0.0.1:" + port;
        try {
            patiently(() -> send("GET", "/status", null));
            Json session = send("POST", "/session", Map.of("capabilities", Map.of("alwaysMatch", capabilities)));
            address += "/session/" + session.get("sessionId").text();
            send("POST", "/timeouts", Map.of("script", PATIENCE.toMillis()));
        } catch (AssertionError failure) {
            stop(processes());
            throw failure;
        }
    }

    /** Firefox, with its files in a folder. {@code -Dparlour.firefox} names another than the system's. */
    public static DrivenBrowser firefox(Path folder) throws IOException, InterruptedException {
        String firefox = System.getProperty(
                "parlour.firefox", Needs.program("firefox-esr", "firefox").toString());
        int port = freePort();
        var command = new ProcessBuilder(
                Needs.program("geckodriver").toString(),
                "--port=" + port,
                "--websocket-port=0",
                "--profile-root=" + folder);
        Map<String, ?> options = Map.of("binary", firefox, "args", List.of("-headless"));
        return new DrivenBrowser(command, port, folder, Map.of("moz:firefoxOptions", options));
    }

    /** WebKitGTK on a screen that nobody sees, with its files in a folder. */
    public static DrivenBrowser webKit(Path folder) throws IOException, InterruptedException {
        int port = freePort();
        var command = new ProcessBuilder(
                Needs.program("xvfb-run").toString(),
                "--auto-servernum",
                Needs.program("WebKitWebDriver").toString(),
                "--port=" + port);
        command.environment().put("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        command.environment().put("TMPDIR", folder.toString());
        command.environment().put("NO_AT_BRIDGE", "1");
        return new DrivenBrowser(command, port, folder, Map.of());
    }

    public void open(String url) {
        send("POST", "/url", Map.of("url", url));
    }

    public void reload() {
        send("POST", "/refresh", Map.of());
    }

    /** Presses the button or link with these words, once there is one. */
    public void press(String words) throws InterruptedException {
        type("//*[self::button or self::a][contains(normalize-space(), '" + words + "')]", ENTER);
    }

    /** Types into an element, once it shows. */
    public void type(String xpath, String keys) throws InterruptedException {
        patiently(() -> send("POST", "/element/" + find(xpath) + "/value", Map.of("text", keys)));
    }

    /** Waits until an element shows. */
    public void shows(String xpath) throws InterruptedException {
        patiently(() -> find(xpath));
    }

    /** Waits until the page says something. */
    public void says(String words) throws InterruptedException {
        patiently(() -> assertThat(text()).contains(words));
    }

    /** Waits until the body of a function returns true in the page. */
    public void until(String script, Object... arguments) throws InterruptedException {
        patiently(() -> assertThat(run(script, arguments).isTrue()).as(script).isTrue());
    }

    /** All the words that show. */
    public String text() {
        return run("return document.body.innerText").text("");
    }

    /** What the body of a function returns in the page. */
    public Json run(String script, Object... arguments) {
        return send("POST", "/execute/sync", Map.of("script", script, "args", List.of(arguments)));
    }

    @Override
    public void close() {
        List<ProcessHandle> started = processes();
        try {
            send("DELETE", "", null);
        } finally {
            stop(started);
        }
    }

    private String find(String xpath) {
        Json found = run(SHOWN, xpath);
        assertThat(found.isObject())
                .as("%s in a page that says %s", xpath, found)
                .isTrue();
        return found.fields().values().iterator().next().text();
    }

    /** A refusal is an {@code AssertionError}, as most pass: an element was redrawn, or a page was being left. */
    private Json send(String method, String path, Object body) {
        var request = HttpRequest.newBuilder(URI.create(address + path))
                .timeout(PATIENCE)
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofString(Json.write(body)));
        try {
            var response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
            assertThat(response.statusCode())
                    .as("%s: %s", path, response.body())
                    .isEqualTo(200);
            return Json.parse(response.body()).get("value");
        } catch (IOException e) {
            throw new AssertionError("The driver does not answer " + path, e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private List<ProcessHandle> processes() {
        return Stream.concat(driver.descendants(), Stream.of(driver.toHandle())).toList();
    }

    /** Waits for them too, or they would write to their folder while it is being deleted. */
    private static void stop(List<ProcessHandle> processes) {
        processes.forEach(ProcessHandle::destroy);
        CompletableFuture.allOf(processes.stream().map(ProcessHandle::onExit).toArray(CompletableFuture[]::new))
                .completeOnTimeout(null, 10, TimeUnit.SECONDS)
                .join();
    }

    private static void patiently(Runnable step) throws InterruptedException {
        eventually(PATIENCE, Duration.ofMillis(100), step);
    }

    private static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
