package parlour.web.lan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Needs;
import parlour.testing.Packaged;
import parlour.testing.Site;

/** A teacher's laptop and a pupil's tablet, on a network of their own. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LaptopIT {
    @TempDir
    Path home;

    private Computer laptop;
    private Computer tablet;

    @BeforeEach
    void connect() throws IOException {
        Needs.program("curl");
        Needs.program("node");
        laptop = new Computer();
        tablet = laptop.neighbour();
        laptop.moveTo("10.1.1.5");
        tablet.moveTo("10.1.1.99");
        Path browser = Files.writeString(home.resolve("xdg-open"), "#!/bin/sh\necho \"$1\" >> '" + home + "/opened'\n");
        assertThat(browser.toFile().setExecutable(true)).isTrue();
    }

    @AfterEach
    void disconnect() {
        if (tablet != null) {
            tablet.close();
            laptop.close();
        }
    }

    @Test
    void cardsStillLeadToTheClassWhenTheAddressChanges() throws Exception {
        linesUntilReady(doubleClick());
        assertThat(asHost("/host")).contains("So far only this computer").doesNotContain(".local");
        assertThat(tablet.run("curl -s http://10.1.1.5:8080/healthz")).isEmpty();

        assertThat(asHost("/host/network -d open=yes")).contains("10.1.1.5:8080", "No other device has got through");
        String made = asHost("/classes -H 'Accept: application/json' -d name=Five -d pupils=Maya");
        String cards = asHost("/classes/" + found("\"id\":\"(.*?)\"", made) + "/cards");
        String name = found("\"address\">(parlour-\\w{4}\\.local):8080/me", cards);
        assertThat(cards).contains("or 10.1.1.5:8080/me");
        await(() -> resolve(name), "10.1.1.5");
        assertThat(tablet.run("curl -s http://10.1.1.5:8080/healthz")).contains("ok");
        assertThat(asHost("/host")).contains("Other devices are getting through");

        laptop.moveTo("10.1.1.6");
        await(() -> resolve(name), "10.1.1.6");
        assertThat(asHost("/host")).contains("address has changed", "cards say 10.1.1.5:8080");
        assertThat(asHost("/host/screen")).contains("10.1.1.6:8080");
        assertThat(tablet.run("curl -s http://10.1.1.6:8080/healthz")).contains("ok");
        assertThat(asHost("/host/moved -d next=")).doesNotContain("address has changed");

        laptop.moveTo("10.2.2.6");
        tablet.moveTo("10.2.2.99");
        await(() -> asHost("/host"), "has left the network");
        assertThat(tablet.run("curl -s http://10.2.2.6:8080/healthz")).isEmpty();
        assertThat(resolve(name)).isEmpty();

        asHost("/host/network -d open=yes");
        await(() -> resolve(name), "10.2.2.6");
        asHost("/host/network -d open=no");
        await(() -> "[" + resolve(name) + "]", "[]");
    }

    @Test
    void aDoubleClickStepsRoundABusyPortAndASecondOpensTheSameParlour() throws Exception {
        Process squatter = laptop.start(new ProcessBuilder(
                "node", "-e", "net.createServer().listen(8080, '127.0.0.1', () => console.log('listening'))"));
        assertThat(squatter.inputReader(UTF_8).readLine()).isEqualTo("listening");
        Process first = doubleClick();
        assertThat(linesUntilReady(first)).contains("Another program is using port 8080", "http://127.0.0.1:8081/");

        Process second = doubleClick();
        assertThat(linesUntilReady(second)).contains("already running, at http://127.0.0.1:8081/");
        assertThat(second.waitFor()).isZero();
        String link = "http://127.0.0.1:8081/host?key=" + Site.HOST_KEY + "\n";
        await(() -> laptop.run("cat '" + home + "/opened'"), link + link);

        first.destroyForcibly().waitFor();
        new PrintedAddresses(home.resolve("card-addresses")).note("http://10.1.1.5:8085");
        assertThat(linesUntilReady(doubleClick())).contains("Parlour is at http://127.0.0.1:8085/");
    }

    private Process doubleClick() throws IOException {
        ProcessBuilder starter = Packaged.command(home, List.of("serve", "--open"));
        starter.environment().remove("PORT");
        starter.environment().put("PATH", home + ":" + System.getenv("PATH"));
        return laptop.start(starter);
    }

    private static String linesUntilReady(Process server) throws IOException {
        StringBuilder lines = new StringBuilder();
        BufferedReader output = server.inputReader(UTF_8);
        for (String line = output.readLine(); line != null && !line.startsWith("Host link"); line = output.readLine()) {
            lines.append(line).append('\n');
        }
        return lines.toString();
    }

    private String asHost(String request) {
        return laptop.run("curl -sL -H 'Authorization: Bearer " + Site.HOST_KEY + "' http://127.0.0.1:8080" + request);
    }

    private String resolve(String name) {
        return tablet.run("node - " + name
                + " $(ip -4 -o address show wifi | grep -o '10[.0-9]*\\.99') < src/test/resources/lan/resolve.js");
    }

    private static String found(String pattern, String text) {
        Matcher match = Pattern.compile(pattern).matcher(text);
        assertThat(match.find()).as("%s in %s", pattern, text).isTrue();
        return match.group(1);
    }

    private static void await(Supplier<String> answer, String expected) throws InterruptedException {
        String latest = answer.get();
        for (int tries = 0; tries < 60 && !latest.contains(expected); tries++) {
            Thread.sleep(500);
            latest = answer.get();
        }
        assertThat(latest).contains(expected);
    }
}
