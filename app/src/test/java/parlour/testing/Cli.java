package parlour.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import parlour.cli.Console;
import parlour.cli.Main;
import parlour.library.Home;

/** Runs commands in this process, piped, with a home of their own. */
public record Cli(Path home, String input) {
    /** What a command left behind. */
    public record Result(int status, String out, String err) {}

    public Cli(Path home) {
        this(home, "");
    }

    /** The same, with text on standard input. */
    public Cli typing(String text) {
        return new Cli(home, text);
    }

    /** Runs one command; each argument is taken as its text. */
    public Result run(Object... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var in = new ByteArrayInputStream(input.getBytes(UTF_8));
        var console = new Console(in, out, err, Map.of("PARLOUR_HOME", home.toString()));
        int status = Main.run(console, Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The library's folder, which may not exist yet. */
    public Path library() {
        return new Home(home).library();
    }
}
