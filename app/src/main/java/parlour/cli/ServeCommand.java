package parlour.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlour.app.HostKey;
import parlour.app.Installation;
import parlour.library.Home;
import parlour.store.Database;
import parlour.web.Links;
import parlour.web.Network;
import parlour.web.Server;
import parlour.web.ServerSettings;
import parlour.web.lan.PrintedAddresses;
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
    private static final int USUAL_PORT = 8080;
    private static final int PORTS_TO_TRY = 200;
    private static final String KEY = "PARLOUR_HOST_KEY";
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

    @Option(names = "--open", description = "Open the browser as the host, at the Parlour that is running if one is.")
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
    private int rateLimit = ServerSettings.USUAL_RATE_LIMIT;

    @Mixin
    private LibraryOption library;

    ServeCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Home home = console.home();
        Optional<Integer> givenPort = givenPort();
        ServerSettings asked = new ServerSettings(
                host(),
                givenPort.orElse(USUAL_PORT),
                publicUrl(),
                rateLimit(),
                console.variable(KEY).map(HostKey::new).orElseGet(() -> HostKey.keptIn(home)),
                host == null);
        try (RunningServer running = new RunningServer(home)) {
            Optional<String> other = open ? running.other() : Optional.empty();
            if (other.filter(url -> givenPort.isEmpty() || url.endsWith(":" + asked.port()))
                    .isPresent()) {
                goTo(other.get(), asked);
            } else {
                serve(open && givenPort.isEmpty() ? asked.on(freePort(asked.host())) : asked, running);
            }
        }
    }

    private void serve(ServerSettings settings, RunningServer running) {
        Semaphore asked = new Semaphore(0);
        Semaphore stopped = new Semaphore(0);
        try (Database store = database.open();
                Server server = new Server(
                        new Installation(console.home(), library.open(), store, Clock.systemUTC()), settings)) {
            // The JVM halts when its hooks end, so this one waits for the server and the database to close.
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                asked.release();
                stopped.acquireUninterruptibly();
            }));
            running.publish(server.network().localUrl());
            announce(server.network(), settings);
            asked.acquireUninterruptibly();
        } finally {
            stopped.release();
        }
    }

    private void goTo(String url, ServerSettings settings) {
        console.print(Styled.plain("Parlour is already running, at ").then(Style.BOLD.on(url + "/")));
        printHostLink(url, settings);
        if (spec.commandLine().getParseResult().matchedOptions().size() > 1) {
            console.notice("It keeps the settings that it was started with. To change them, stop it first.");
        }
        openBrowser(hostLink(url, settings));
    }

    /** Whoever double-clicks cannot give --port. The port on the pupils' cards comes first, so that those still work. */
    private int freePort(String address) {
        int best = new PrintedAddresses(console.home().cardAddresses()).port().orElse(USUAL_PORT);
        int free = IntStream.concat(IntStream.of(best), IntStream.range(USUAL_PORT, USUAL_PORT + PORTS_TO_TRY))
                .filter(candidate -> isFree(address, candidate))
                .findFirst()
                .orElse(best);
        if (free != best) {
            console.notice("Another program is using port " + best + ", so Parlour is using " + free + ".");
        }
        return free;
    }

    private static boolean isFree(String address, int port) {
        try (ServerSocket trial = new ServerSocket(port, 1, InetAddress.getByName(address))) {
            return trial.isBound();
        } catch (IOException taken) {
            return false;
        }
    }

    private void announce(Network network, ServerSettings settings) {
        String site = settings.publicUrl().orElse(network.localUrl());
        console.print(Styled.plain("Parlour is at ").then(Style.BOLD.on(network.localUrl() + "/")));
        for (String address : network.addresses()) {
            console.print(Styled.plain("Other devices join at ").then(Style.BOLD.on(address + "/")));
        }
        printHostLink(site, settings);
        console.notice(
                network.isOpen()
                        ? "Ctrl-C stops Parlour."
                        : "Only this computer can join; --lan or the host page lets others. Ctrl-C stops Parlour.");
        if (open) {
            console.notice("Leave this window open while you use Parlour.");
            openBrowser(hostLink(site, settings));
        }
    }

    private void printHostLink(String site, ServerSettings settings) {
        // A key in the environment belongs to a deployment, whose output is collected into logs.
        boolean logged = console.variable(KEY).isPresent() && !console.isTerminal();
        console.print(
                "Host link (keep it private): " + (logged ? site + "/host?key=$" + KEY : hostLink(site, settings)));
    }

    private static String hostLink(String site, ServerSettings settings) {
        return Links.of(site + "/host", "key", settings.hostKey().text());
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

    private Optional<Integer> givenPort() {
        return Optional.ofNullable(port).or(() -> console.variable("PORT")).map(this::port);
    }

    private int port(String given) {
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
