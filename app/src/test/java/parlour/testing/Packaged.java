package parlour.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packaged program as a process of its own. {@code -Dparlour.launcher} names a launcher to try instead. */
public final class Packaged implements AutoCloseable {
    private static final Pattern ADDRESS = Pattern.compile("Parlour is at (http://\\S+)/\\R");

    private final Path home;
    private final List<String> flags;
    private Process process;
    private String url;

    private Packaged(Path home, List<String> flags) {
        this.home = home;
        this.flags = flags;
    }

    /** A command, ready to start, with its own home. */
    public static ProcessBuilder command(Path home, List<String> args) {
        String launcher = System.getProperty("parlour.launcher");
        List<String> command = new ArrayList<>(
                launcher != null
                        ? List.of(launcher)
                        : List.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-XX:TieredStopAtLevel=1",
                                "-jar",
                                Needs.ROOT.resolve("target/parlour.jar").toString()));
        command.addAll(args);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().remove("PARLOUR_DATABASE");
        builder.environment().put("PARLOUR_HOME", home.toString());
        builder.environment().put("PARLOUR_HOST_KEY", Site.HOST_KEY);
        return builder;
    }

    /** Starts {@code parlour serve} on a free port, and waits until it listens. */
    public static Packaged serve(Path home, String... flags) {
        Packaged server = new Packaged(home, List.of(flags));
        server.start();
        return server;
    }

    /** The full address of a path. */
    public String url(String path) {
        return url + path;
    }

    /** The link that makes a browser the host's. */
    public String hostLink() {
        return url("/host?key=" + Site.HOST_KEY);
    }

    /** Starts the server, on the same port as before if it has run already. */
    public void start() {
        List<String> args = new ArrayList<>(List.of(
                "serve", "--port", url == null ? "0" : "" + URI.create(url).getPort()));
        args.addAll(flags);
        try {
            Path output = Files.createDirectories(home).resolve("serve-output");
            process = command(home, args)
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            url = awaitAddress(output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends the server with SIGKILL. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Sends the server a signal, such as STOP or CONT. */
    public void signal(String name) throws IOException, InterruptedException {
        new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                .start()
                .waitFor();
    }

    /** Ends the server with SIGTERM, and waits for it. */
    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    private String awaitAddress(Path output) throws IOException {
        Instant deadline = Instant.now().plus(Duration.ofMinutes(3));
        while (process.isAlive() && Instant.now().isBefore(deadline)) {
            Matcher address = ADDRESS.matcher(Files.readString(output));
            if (address.find()) {
                return address.group(1);
            }
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        kill();
        throw new AssertionError("The server did not start:\n" + Files.readString(output));
    }
}
