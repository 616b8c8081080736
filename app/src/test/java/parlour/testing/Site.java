package parlour.testing;

import io.javalin.Javalin;
import java.lang.reflect.Field;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import parlour.app.HostKey;
import parlour.app.Installation;
import parlour.library.Home;
import parlour.library.Library;
import parlour.store.Database;
import parlour.web.Server;
import parlour.web.ServerSettings;

/** The server, running in this process on a free loopback port. */
public final class Site implements AutoCloseable {
    public static final String HOST_KEY = "the-host-key-for-tests";

    private final Home home;
    private final String databaseUrl;
    private final Clock clock;
    private final int rateLimit;
    private Database database;
    private Server server;

    /** With SQLite, the real clock and the usual rate limit. */
    public Site(Path home) {
        this(home, "jdbc:sqlite:" + new Home(home).database(), Clock.systemUTC(), ServerSettings.USUAL_RATE_LIMIT);
    }

    public Site(Path home, String databaseUrl, Clock clock, int rateLimit) {
        this.home = new Home(home);
        this.databaseUrl = databaseUrl;
        this.clock = clock;
        this.rateLimit = rateLimit;
        start(0);
    }

    /** Its address, with no slash at the end. */
    public String url() {
        return server.network().localUrl();
    }

    /** A browser that has never been here. */
    public Client guest() {
        return new Client(url());
    }

    /** A browser that has opened the host link. */
    public Client host() {
        Client client = guest();
        client.get("/host?key=" + HOST_KEY);
        return client;
    }

    /** The library's folder, which may not exist yet. */
    public Path library() {
        return home.library();
    }

    /** Every route, such as {@code GET /rooms/{code}}. */
    public List<String> routes() {
        try {
            Field javalin = Server.class.getDeclaredField("javalin");
            javalin.setAccessible(true);
            return ((Javalin) javalin.get(server))
                    .unsafe.internalRouter.allHttpHandlers().stream()
                            .map(handler -> handler.endpoint.method.name() + " " + handler.endpoint.path)
                            .filter(route -> !route.startsWith("HEAD"))
                            .toList();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The server keeps its routes elsewhere", e);
        }
    }

    /** Stops and starts again on the same port, keeping nothing in memory. */
    public void restart() {
        int port = URI.create(url()).getPort();
        close();
        start(port);
    }

    @Override
    public void close() {
        server.close();
        database.close();
    }

    private void start(int port) {
        database = Database.open(databaseUrl);
        server = new Server(
                new Installation(home, new Library(home.library()), database, clock),
                new ServerSettings("127.0.0.1", port, Optional.empty(), rateLimit, new HostKey(HOST_KEY), false));
    }
}
