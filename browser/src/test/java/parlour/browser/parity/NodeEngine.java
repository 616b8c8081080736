package parlour.browser.parity;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import parlour.testing.Needs;
import parlour.text.Json;

/** {@link Trials} as JavaScript, running in Node.js. */
final class NodeEngine implements AutoCloseable {
    private final Process node;
    private final Writer in;
    private final BufferedReader out;

    NodeEngine() throws IOException {
        Path compiled = Path.of("target/trials/trials.js").toAbsolutePath();
        Needs.that(Files.exists(compiled), "the trials as JavaScript (run mvn test)");
        node = new ProcessBuilder(Needs.program("node").toString(), "src/test/resources/trials.js", compiled.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        in = node.outputWriter(StandardCharsets.UTF_8);
        out = node.inputReader(StandardCharsets.UTF_8);
    }

    /** As {@link Trials#trial}. */
    String trial(String name, String input) {
        try {
            in.write(Json.write(List.of(name, input))
                            .replace("\u2028", "\\u2028")
                            .replace("\u2029", "\\u2029") + "\n");
            in.flush();
            return Objects.requireNonNull(out.readLine(), "Node.js has stopped");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        node.destroy();
    }
}
