package parlour.browser.parity;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import parlour.testing.Needs;
import parlour.text.Json;

/** The engine as JavaScript, running in Node.js. */
final class NodeEngine implements AutoCloseable {
    private final Process node;
    private final Writer in;
    private final BufferedReader out;

    NodeEngine(Path compiled, String... options) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Needs.program("node").toString());
        builder.command().addAll(List.of(options));
        builder.command()
                .addAll(List.of(
                        "src/test/resources/node-engine.js",
                        compiled.toAbsolutePath().toString()));
        node = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        in = node.outputWriter(StandardCharsets.UTF_8);
        out = node.inputReader(StandardCharsets.UTF_8);
    }

    /** The result of a trial or a call, as JSON. */
    Json ask(String name, Object input) {
        try {
            in.write(Json.write(List.of(name, Json.write(input)))
                            .replace("\u2028", "\\u2028")
                            .replace("\u2029", "\\u2029")
                    + "\n");
            in.flush();
            return Json.parse(Objects.requireNonNull(out.readLine(), "Node.js has stopped"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As {@link #ask}, where the result must be the one that the JVM gave. */
    Json assertGives(String here, String name, Object input) {
        Json result = ask(name, input);
        String there = result.toString();
        int agreed = 0;
        while (agreed < Math.min(here.length(), there.length()) && here.charAt(agreed) == there.charAt(agreed)) {
            agreed++;
        }
        assertThat(around(agreed, there))
                .as("%s in JavaScript, where it parts from the JVM", name)
                .isEqualTo(around(agreed, here));
        return result;
    }

    private static String around(int at, String text) {
        return text.substring(Math.max(0, at - 100), Math.min(text.length(), at + 400));
    }

    @Override
    public void close() {
        node.destroy();
    }
}
