package parlour.cli;

import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.app.HostKey;
import parlour.app.Installation;
import parlour.library.Home;
import parlour.store.Database;
import parlour.web.Links;
import parlour.web.Network;
import parlour.web.Server;
import parlour.web.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code parlour serve}. */
@Command(
        name = "serve",
        description = "Run Parlour in the browser, for you or for a whole room.",
        footer = {"", "Examples:", "  parlour serve --open", "  parlour serve --lan --port 8000"})
final class ServeCommand implements Runnable {
    private static final String USUAL_PORT = "8080";
    private static final Pattern SITE = Pattern.compile("https?://[\\w.:\\[\\]-]+/?");

    private final Console console;

    @Spec
    private CommandSpec spec;

    @Option(names = "--port", paramLabel = "N", description = "The port (default: $PORT, or " + USUAL_PORT + ").")
    private @Nullable String port;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on (default: 127.0.0.1).")
    private @Nullable String host;

    @Option(names = "--lan", description = "Let other devices on the local network join.")
    private boolean lan;

    @Option(names = "--open", description = "Open the browser, as the host.")
    private boolean open;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "Where people reach the proxy in front of Parlour.")
    private @Nullable String publicUrl;

    @Mixin
    private DatabaseOption database;

    @Option(
            names = "--rate-limit",
            paramLabel = "N",
            description = "Requests a minute for each visitor; 0 for no limits (default: ${DEFAULT-VALUE}).")
    private int rateLimit = Settings.USUAL_RATE_LIMIT;

    @Mixin
    private LibraryOption library;

    ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Home home = console.home();
        Optional<String> givenKey = console.variable("PARLOUR_HOST_KEY");
        Settings settings = new Settings(
                host(),
                port(),
                publicUrl(),
                rateLimit(),
                givenKey.map(HostKey::new).orElseGet(() -> HostKey.keptIn(home)));
        Semaphore asked = new Semaphore(0);
        Semaphore stopped = new Semaphore(0);
        try (Database store = database.open();
                Server server =
                        new Server(new Installation(home, library.open(), store, Clock.systemUTC()), settings)) {
            // The JVM halts when its hooks end, so this one waits for the server and the database to close.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                asked.release();
                stopped.acquireUninterruptibly();
            }));
            announce(server.network(), settings, givenKey.isPresent());
            asked.acquireUninterruptibly();
        } finally {
            stopped.release();
        }
    }

    private void announce(Network network, Settings settings, boolean keyWasGiven) {
        String site = settings.publicUrl().orElse(network.localUrl());
        String hostLink = Links.of(site + "/host", "key", settings.hostKey().text());
        console.print(Styled.plain("Parlour is at ").then(Style.BOLD.on(network.localUrl() + "/")));
        for (String address : network.addresses()) {
            console.print(Styled.plain("Other devices join at ").then(Style.BOLD.on(address + "/")));
        }
        // A key in the environment belongs to a deployment, whose output is collected into logs.
        console.print("Host link (keep it private): "
                + (keyWasGiven && !console.isTerminal() ? site + "/host?key=$PARLOUR_HOST_KEY" : hostLink));
        console.notice(
                network.isOpen()
                        ? "Ctrl-C stops Parlour."
                        : "Only this computer can join; --lan or the host page lets others. Ctrl-C stops Parlour.");
        if (open) {
            openBrowser(hostLink);
        }
    }

    private void openBrowser(String link) {
        String system = System.getProperty("os.name", "");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", link)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", link);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            console.notice("Parlour could not start a browser. Copy the host link into one.");
        }
    }

    private String host() {
        if (lan && host != null) {
            throw mistake("Give --lan or --host, not both: --lan listens on every address.");
        }
        return lan ? "0.0.0.0" : host == null ? "127.0.0.1" : host;
    }

    private int port() {
        String given = port == null ? console.variable("PORT").orElse(USUAL_PORT) : port;
        if (!given.matches("\\d{1,5}") || Integer.parseInt(given) > 65_535) {
            throw mistake((port == null ? "PORT" : "--port") + " must be from 0 to 65535, not \"" + given + "\".");
        }
        return Integer.parseInt(given);
    }

    private Optional<String> publicUrl() {
        if (publicUrl != null && !SITE.matcher(publicUrl).matches()) {
            throw mistake("--public-url must be a site's address with no path, such as https://parlour.example.org.");
        }
        return Optional.ofNullable(publicUrl).map(url -> url.replaceFirst("/$", ""));
    }

    private int rateLimit() {
        if (rateLimit < 0) {
            throw mistake("--rate-limit must be 0 or more.");
        }
        return rateLimit;
    }

    private ParameterException mistake(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
