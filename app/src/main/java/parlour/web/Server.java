package parlour.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Objects;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.jspecify.annotations.Nullable;
import parlour.app.ErrorLog;
import parlour.app.Installation;
import parlour.store.Secrets;
import parlour.text.BadInputException;
import parlour.web.lan.LocalName;

/** The web server, listening from when it is made until it is closed. */
public final class Server implements AutoCloseable {
    private static final int STOP_MILLIS = 15_000;

    private final Network network;
    private final Javalin javalin;
    private @Nullable Router router;

    /** Starts listening. A port or address that cannot be used is a {@link BadInputException}. */
    public Server(Installation installation, ServerSettings settings) {
        Secrets secrets = new Secrets(installation.database());
        network = new Network(
                resolve(settings.host()), settings, installation.home(), new LocalName(secrets.get("local-name")));
        Gate gate = new Gate(settings, new Signer(secrets.get("cookies")));
        Failures failures = new Failures(new ErrorLog(installation.home(), installation.clock()));
        javalin = Javalin.create(config -> {
            configure(config, network);
            Router routes = new Router(config.routes, gate, failures, network);
            new HostRoutes(gate, installation).addTo(routes);
            Parts.of(installation).forEach(part -> part.addTo(routes));
            router = routes;
        });
        try {
            javalin.start();
        } catch (JavalinException e) {
            close();
            throw explain(e, settings);
        }
        network.start(installation::expectsOtherDevices);
    }

    /** How browsers reach it. */
    public Network network() {
        return network;
    }

    /** Stops listening, and returns when the requests in flight have finished. */
    @Override
    public void close() {
        Objects.requireNonNull(router).stop();
        network.stop();
        try {
            javalin.stop();
        } catch (JavalinException someRequestNeverFinished) {
            // Jetty has stopped all the same.
        }
    }

    private static void configure(JavalinConfig config, Network network) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        // On a local network the processor is scarcer than the wire; on the internet the proxy compresses.
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jetty.addConnector(network::connector);
        config.jetty.modifyServer(jetty -> {
            jetty.insertHandler(new GracefulHandler());
            jetty.setStopTimeout(STOP_MILLIS);
            // For requests too malformed to reach a route. Jetty's own page would quote them.
            jetty.setErrorHandler((request, response, done) -> {
                response.getHeaders().put("Content-Type", "text/plain;charset=utf-8");
                Content.Sink.write(response, true, HttpStatus.getMessage(response.getStatus()) + "\n", done);
                return true;
            });
        });
    }

    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new BadInputException("\"" + host + "\" is not an address of this computer.", e);
        }
    }

    private static RuntimeException explain(JavalinException failure, ServerSettings settings) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof BindException) {
                String reason = String.valueOf(cause.getMessage());
                return new BadInputException(
                        reason.contains("in use")
                                ? "Port " + settings.port()
                                        + " is already in use by another program, perhaps a Parlour."
                                        + " Stop that, or choose another port with --port."
                                : "Cannot listen on " + settings.host() + " port " + settings.port() + ": " + reason
                                        + ".",
                        failure);
            }
        }
        return failure;
    }
}
