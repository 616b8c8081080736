package parlour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.testing.Needs;
import parlour.testing.Packaged;

/**
 * Follows each page of the docs from the top, in an empty folder. A block fenced with {@code title=FILE} is saved as
 * that file. In a {@code console} block each {@code $} line is run and must print the lines beneath it, in order, where
 * an ellipsis stands for anything. It must succeed, unless it ends {@code # fails}.
 */
class DocsIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)(?: title=(\\S+))?\n(.*?)^```$");
    private static final Pattern COMMAND = Pattern.compile("(?ms)^\\$ ([^\n]*)\n(.*?)(?=^\\$ |\\z)");

    @TempDir
    Path folder;

    @TempDir
    Path home;

    @ParameterizedTest
    @MethodSource("parlour.DocsTest#pages")
    void theCommandsDoWhatThePageShows(Path page) throws Exception {
        for (MatchResult block : BLOCK.matcher(Files.readString(page)).results().toList()) {
            if (block.group(2) != null) {
                Path file = folder.resolve(block.group(2));
                Files.createDirectories(file.getParent());
                Files.writeString(file, block.group(3));
            } else if (block.group(1).equals("console")) {
                for (MatchResult command :
                        COMMAND.matcher(block.group(3)).results().toList()) {
                    check(command.group(1), command.group(2));
                }
            }
        }
    }

    private void check(String command, String shown) throws IOException, InterruptedException {
        ProcessBuilder shell = Packaged.command(home, List.of());
        String parlour = shell.command().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        String script = "set -o pipefail; parlour() { " + parlour + " \"$@\"; }; " + command;
        shell.environment().put("LC_ALL", "C.UTF-8");
        Process process = shell.command(
                        Needs.program("bash").toString(),
                        Files.writeString(home.resolve("script"), script).toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as("%s%n%s", command, output).isEqualTo(command.endsWith("# fails") ? 1 : 0);
        List<String> pieces = Pattern.compile("\n|…|\\.\\.\\.")
                .splitAsStream(shown)
                .map(DocsIT::squeezed)
                .filter(piece -> !piece.isEmpty())
                .toList();
        if (!pieces.isEmpty()) {
            assertThat(squeezed(output)).as(command).containsSubsequence(pieces);
        }
    }

    /** A page wraps long lines, as a terminal would. */
    private static String squeezed(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
