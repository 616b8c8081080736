package parlour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Cli.Result;

/** Uses the tarball as a stranger would: unpacked in a path with spaces, with an empty home, under the C locale. */
@DisabledOnOs(OS.WINDOWS)
class InstallIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        Files.copy(
                Path.of("../target/parlour-" + System.getProperty("parlour.version") + ".tar.gz"),
                folder.resolve("parlour.tar.gz"));
        assertThat(shell("mkdir 'my apps' && tar xzf parlour.tar.gz -C 'my apps' --strip-components 1"
                        + " && ln -s 'my apps/bin/parlour' parlour"))
                .isEqualTo(new Result(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "./parlour --version; Parlour 1.",
                "./parlour games find action --count; 19",
                "printf 'y\\nl\\n2\\n2\\nn\\n' | ./parlour story play; YOU WIN",
                "echo 'Voilà, a {noun}.' > café.txt && ./parlour fill auto café.txt; Voilà",
                "./parlour completion | bash -n && echo parsed; parsed",
                "grep -o workshop-page 'my apps/parlour.html'; workshop-page",
                "echo 'Pokémon Café' > l.txt && \"$JAVA_HOME/bin/java\" -jar 'my apps/lib/parlour.jar' games find café --catalog l.txt; Pokémon"
            })
    void everyPartWorksWithNoStrayWarnings(String command, String expected) throws Exception {
        Result result = shell(command);
        assertThat(result.out()).contains(expected);
        assertThat(result.err()).doesNotContainIgnoringCase("warning").doesNotContain("Exception", "INFO");
        assertThat(result.status()).isZero();
    }

    @Test
    void aMissingJavaGetsAPlainMessage() throws Exception {
        Result result = shell("JAVA_HOME=/nowhere ./parlour");
        assertThat(result.err()).startsWith("Parlour needs Java 17 or newer").hasLineCount(1);
        assertThat(result.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"1.8.0_392, Java 8", "11.0.2, Java 11"})
    void anOldJavaGetsAPlainMessage(String version, String named) throws Exception {
        Path java = Files.createDirectories(folder.resolve("old/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"" + version + "\"' >&2\n");
        Result result = shell("chmod +x old/bin/java && JAVA_HOME=old ./parlour");
        assertThat(result.err()).contains("needs Java 17 or newer", named).hasLineCount(1);
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void thePackageCarriesItsStartersAndLicences() {
        Path unpacked = folder.resolve("my apps");
        assertThat(unpacked.resolve("Start on macOS.command")).isExecutable();
        assertThat(unpacked.resolve("Start on Linux.sh")).isExecutable();
        assertThat(unpacked.resolve("Start on Windows.cmd")).content().contains("\r\n");
        assertThat(unpacked.resolve("licenses/THIRD-PARTY.txt"))
                .content()
                .contains("Javalin")
                .doesNotContain("junit", "Unknown");
        assertThat(unpacked.resolve("licenses/JZlib.txt")).content().contains("JCraft", "Redistribution");
        assertThat(unpacked.resolve("licenses/pdfbox/META-INF/NOTICE")).isNotEmptyFile();
    }

    /** These two licences name their holders, so no general text will do. */
    @Test
    void everyLibraryUnderABsdOrMitLicenceHasItsOwnText() throws IOException {
        Path licences = folder.resolve("my apps/licenses");
        Map<String, String> supplied = Map.of("net.sf.extjwnl", "extJWNL.txt", "org.jline", "JLine.txt");

        assertThat(Pattern.compile("(?:BSD|MIT).*\\(([\\w.-]+):([\\w.-]+):")
                        .matcher(Files.readString(licences.resolve("THIRD-PARTY.txt")))
                        .results()
                        .map(library -> licences.resolve(supplied.getOrDefault(library.group(1), library.group(2)))))
                .contains(licences.resolve("extJWNL.txt"))
                .allSatisfy(text -> assertThat(text).exists());
    }

    /** The command goes through a file, since the locale of this JVM may not be able to pass it as an argument. */
    private static Result shell(String command) throws IOException, InterruptedException {
        Path script = Files.writeString(folder.resolve("script"), command);
        Path errors = folder.resolve("errors");
        ProcessBuilder shell = new ProcessBuilder("sh", script.toString())
                .directory(folder.toFile())
                .redirectError(errors.toFile());
        shell.environment().keySet().removeIf(name -> !name.equals("PATH"));
        shell.environment().put("HOME", folder.resolve("empty home").toString());
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        shell.environment().put("LC_ALL", "C");
        Process process = shell.start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, Files.readString(errors));
    }
}
