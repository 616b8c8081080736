package parlour.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Needs;
import parlour.testing.Packaged;

/** Plays on a real terminal, 50 columns wide. */
class TerminalIT {
    private final Path tmux = Needs.program("tmux");

    @TempDir
    Path home;

    @AfterEach
    void closeTheTerminal() throws Exception {
        tmux("kill-server");
    }

    @Test
    void theMenuLeadsToTheFinder() throws Exception {
        start("");
        await("Choose 1 to");
        tmux("send-keys", "1", "Enter");
        await("Strategy");
        tmux("send-keys", "adventure arcade", "Enter");
        await("4 games match");
    }

    @Test
    void aKeySkipsTheWaitWithoutAnsweringTheQuestion() throws Exception {
        Files.writeString(
                home.resolve("slow.ink"), "First line.\n" + "Many words. ".repeat(6) + "\n* [Go] Gone.\n-> END");
        start("story play slow.ink --pace 60");
        assertThat(await("First line.")).doesNotContain("Many words");
        // A key pressed before the wait has begun would only be echoed.
        Thread.sleep(500);
        tmux("send-keys", "1", "Enter");
        assertThat(await("Go"))
                .contains("Many words. Many words. Many words. Many words.\nMany words.")
                .doesNotContain("Gone", "ENTRY");
    }

    @ParameterizedTest
    @CsvSource({"0, rescue her, C-c", "0, rescue her, C-d", "60, very quiet, C-c"})
    void leavingIsQuietAndRestoresTheTerminal(int pace, String seen, String key) throws Exception {
        start("story play --pace " + pace);
        await(seen);
        Thread.sleep(1500);
        tmux("send-keys", key);
        assertThat(await("finished")).doesNotContain("Exception", "wrong");
        assertThat(home.resolve("after")).hasSameTextualContentAs(home.resolve("before"));
    }

    private void start(String arguments) throws Exception {
        String parlour = Packaged.command(home, List.of()).command().stream()
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(" "));
        Files.writeString(
                home.resolve("script"),
                "trap : INT; stty -g >before; PARLOUR_HOME=. " + parlour + " " + arguments
                        + "; stty -g >after; echo finished; sleep 300");
        tmux("new-session", "-d", "-x", "50", "-y", "60", "-c", home.toString(), "exec sh script");
    }

    private String await(String text) throws Exception {
        Instant deadline = Instant.now().plusSeconds(50);
        String screen = "";
        while (!screen.contains(text) && Instant.now().isBefore(deadline)) {
            Thread.sleep(100);
            screen = tmux("capture-pane", "-p");
        }
        assertThat(screen).contains(text);
        return screen;
    }

    private String tmux(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(tmux.toString(), "-f", "/dev/null", "-S", home + "/tmux"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output;
    }
}
