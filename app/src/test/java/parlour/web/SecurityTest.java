package parlour.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Clock;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.Client;
import parlour.testing.Site;

class SecurityTest {
    private static Site site;

    @BeforeAll
    static void start(@TempDir Path home) {
        site = new Site(home);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/nowhere", "/assets/site/logo.svg", "/healthz"})
    void everyResponseCarriesTheStrictPolicy(String path) {
        var reply = site.guest().get(path);
        assertThat(reply.header("Content-Security-Policy"))
                .contains("default-src 'self'")
                .doesNotContain("unsafe");
        assertThat(reply.header("X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(reply.header("Server")).isEmpty();
    }

    @Test
    void cookiesAreHiddenFromScriptsAndSecureOnlyOverHttps() {
        assertThat(site.guest().get("/").header("Set-Cookie"))
                .contains("HttpOnly", "SameSite=Lax")
                .doesNotContain("Secure");
        assertThat(site.guest().with("X-Forwarded-Proto", "https").get("/").header("Set-Cookie"))
                .contains("Secure");
    }

    @Test
    void theHostKeyLeavesTheAddressAtOnce() {
        var reply = site.guest().get("/host?key=" + Site.HOST_KEY);
        assertThat(reply.response().uri().toString()).endsWith("/host");
        assertThat(reply.text()).contains("You are the host");
        assertThat(reply.body()).doesNotContain(Site.HOST_KEY);
    }

    @Test
    void onlyTheHostMayUseAHostsForm() {
        assertThat(site.guest().post("/host/network", "open", "no").status()).isEqualTo(401);
        assertThat(site.guest().get("/host?key=guess").status()).isEqualTo(401);
        assertThat(site.host().post("/host/network", "open", "no").status()).isEqualTo(200);
    }

    @Test
    void aHostCanStepDown() {
        Client host = site.host();
        host.post("/host/leave");
        assertThat(host.post("/host/network", "open", "no").status()).isEqualTo(401);
    }

    @Test
    void aFormNeedsItsOwnBrowsersToken() {
        String anothers = site.guest().get("/host").hidden().get("csrf");
        assertThat(site.host().postExactly("/host/network", "open=no").status()).isEqualTo(403);
        assertThat(site.host()
                        .postExactly("/host/network", "open=no&csrf=" + anothers)
                        .status())
                .isEqualTo(403);
    }

    @Test
    void aBearerNeedsNoTokenButMustBeRight() {
        Client right = site.guest().with("Authorization", "Bearer " + Site.HOST_KEY);
        Client wrong = site.guest().with("Authorization", "Bearer guess");
        assertThat(right.postExactly("/host/network", "open=no").status()).isEqualTo(200);
        assertThat(wrong.postExactly("/host", "key=" + Site.HOST_KEY).status()).isEqualTo(401);
    }

    @ParameterizedTest
    @ValueSource(strings = {"//example.org", "https://example.org", "/\\example.org", "/a\r\nb: c"})
    void signingInNeverLeadsToAnotherSite(String next) {
        assertThat(site.guest()
                        .post("/host", "key", Site.HOST_KEY, "next", next)
                        .path())
                .isEqualTo("/host");
    }

    @Test
    void aFormPastItsLimitIsRefusedWhetherOrNotItSaysItsLength() {
        var declared = site.guest().post("/host", "key", "x".repeat(5_000_000));
        assertThat(declared.status()).isEqualTo(413);
        assertThat(declared.text()).contains("limit of 64 KB");

        Client client = site.guest();
        InputStream body = new ByteArrayInputStream(new byte[1_000_000]);
        var chunked = client.request("/host").POST(HttpRequest.BodyPublishers.ofInputStream(() -> body));
        assertThat(client.open(chunked, HttpResponse.BodyHandlers.discarding()).statusCode())
                .isEqualTo(413);
    }

    @Test
    void aFormMayComeInParts() {
        assertThat(site.guest()
                        .upload("/host", "file", "a.txt", new byte[9], "key", Site.HOST_KEY)
                        .text())
                .contains("You are the host");
    }

    @Test
    void aMalformedFormIsExplained() {
        assertThat(site.guest().postExactly("/host", "key=%zz").status()).isEqualTo(400);
    }

    @Test
    void scriptsAreRefusedInJson() {
        assertThat(site.guest()
                        .with("Accept", "application/json")
                        .get("/nowhere")
                        .body())
                .isEqualTo("{\"error\":\"There is no page at this address.\"}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/assets/..%2Fcategories.txt", "/assets/missing.css", "/assets/ace/..%5Cx.js"})
    void onlyAssetsAreServedAsAssets(String path) {
        assertThat(site.guest().get(path).status()).isIn(400, 404);
    }

    @Test
    void anUnchangedAssetIsNotSentAgain() {
        String tag = site.guest().get("/assets/ace/ace.js").header("ETag");
        assertThat(site.guest()
                        .with("If-None-Match", tag)
                        .get("/assets/ace/ace.js")
                        .status())
                .isEqualTo(304);
    }

    @Test
    void oneGreedyVisitorIsLimitedAndTheirNeighboursAreNot(@TempDir Path home) {
        try (Site strict = new Site(home, "jdbc:sqlite:" + home.resolve("db"), Clock.systemUTC(), 5)) {
            Client greedy = strict.guest();
            Client neighbour = strict.guest();
            neighbour.get("/");
            assertThat(IntStream.range(0, 20).map(i -> greedy.get("/").status()))
                    .contains(200, 429);
            assertThat(neighbour.get("/").status()).isEqualTo(200);
            assertThat(greedy.get("/healthz").status()).isEqualTo(200);
        }
    }

    @Test
    void guessesAtTheHostKeyAreLimited(@TempDir Path home) {
        try (Site fresh = new Site(home)) {
            Client guesser = fresh.guest();
            assertThat(IntStream.range(0, 60)
                            .map(i -> guesser.get("/host?key=" + i).status()))
                    .containsOnly(401, 429);
        }
    }

    @Test
    void theHostIsStillTheHostAfterARestart(@TempDir Path home) {
        try (Site fresh = new Site(home)) {
            Client host = fresh.host();
            fresh.restart();
            assertThat(host.get("/host").text()).contains("You are the host");
        }
    }
}
