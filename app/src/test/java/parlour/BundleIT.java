package parlour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Client;
import parlour.testing.Needs;

/** Uses this system's package outside the checkout, with no Java on the PATH and a JAVA_HOME that holds none. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = ".ci/windows tries that package")
class BundleIT {
    /** All that the starters ask of the system. */
    private static final List<String> TOOLS =
            List.of("cksum", "dirname", "find", "head", "ls", "mkdir", "sed", "touch", "tr", "mv", "rm");

    @TempDir
    static Path folder;

    private static Path archive;
    private static Path unpacked;

    @BeforeAll
    static void unpack() throws Exception {
        archive = Needs.ROOT.resolve("target/parlour-%s-%s-%s.tar.gz"
                .formatted(
                        System.getProperty("parlour.version"),
                        OS.MAC.isCurrentOs() ? "macos" : "linux",
                        System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64"));
        Needs.that(Files.exists(archive), "this system's package (mvn -Pbundle verify)");
        unpacked = Files.createDirectory(folder.resolve("my apps"));
        Process tar = new ProcessBuilder("tar", "xzf", archive.toString(), "--strip-components", "1")
                .directory(unpacked.toFile())
                .start();
        assertThat(tar.waitFor()).isZero();
        Path tools = Files.createDirectory(folder.resolve("tools"));
        for (String tool : TOOLS) {
            Files.createSymbolicLink(tools.resolve(tool), Needs.program(tool));
        }
    }

    @Test
    void itIsSmallEnoughAndHasOneStarter() throws IOException {
        assertThat(Files.size(archive)).isLessThanOrEqualTo(110_000_000);
        assertThat(starters())
                .singleElement()
                .satisfies(starter -> assertThat(starter).isExecutable());
        assertThat(unpacked.resolve("parlour.html")).content(UTF_8).contains("Workshop");
        assertThat(unpacked.resolve("runtime/legal/java.desktop/ASSEMBLY_EXCEPTION"))
                .isNotEmptyFile();
    }

    /** Between them, these reach the parts of Java that a cut runtime is likeliest to lack. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "printf 'Title,Genres\\nPok\\351mon,RPG\\n' > l.csv && parlour games find rpg --catalog l.csv; Pokémon",
                "printf 'y\\nl\\n2\\n2\\nn\\n' | parlour story play; YOU WIN",
                "parlour story map grannys-garden -o map.svg; Wrote map.svg",
                "echo 'The hungry fox crept into the garden.' > t.txt && parlour fill make t.txt --blanks 2 -o g.txt"
                        + " && parlour fill print g.txt -o sheet.pdf; Wrote sheet.pdf"
            })
    void everyPartRuns(String command, String expected) throws Exception {
        Process shell = start("parlour() { 'my apps/bin/parlour' \"$@\"; }; " + command);

        assertThat(new String(shell.getInputStream().readAllBytes(), UTF_8))
                .contains(expected)
                .doesNotContainIgnoringCase("warning");
        assertThat(shell.waitFor()).isZero();
    }

    @Test
    void theStarterServesEveryPart() throws Exception {
        Process starter = start("exec 'my apps/" + starters().get(0).getFileName() + "'");
        try {
            String link = starter.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("Host link"))
                    .findFirst()
                    .orElseThrow()
                    .replaceFirst(".* http:", "http:");
            Client host = new Client(link.substring(0, link.indexOf("/host")));

            assertThat(host.get(link.substring(link.indexOf("/host"))).text()).contains("You are the host");
            for (String page :
                    List.of("/games", "/stories/grannys-garden", "/fill", "/workshop", "/classes", "/pocket")) {
                assertThat(host.get(page).status()).as(page).isEqualTo(200);
            }
        } finally {
            starter.destroy();
            starter.waitFor();
        }
    }

    private static List<Path> starters() throws IOException {
        try (Stream<Path> files = Files.list(unpacked)) {
            return files.filter(file -> file.getFileName().toString().startsWith("Start"))
                    .toList();
        }
    }

    private static Process start(String command) throws IOException {
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", command)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        shell.environment().clear();
        shell.environment().put("PATH", folder.resolve("tools").toString());
        shell.environment().put("HOME", folder.resolve("home").toString());
        shell.environment().put("JAVA_HOME", "/nowhere");
        shell.environment().put("PORT", "0");
        Process process = shell.start();
        process.getOutputStream().close();
        return process;
    }
}
