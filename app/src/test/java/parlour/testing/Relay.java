package parlour.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.function.Executable;

/** Stands between Parlour and the test's PostgreSQL, so that a test can cut the cable and mend it. */
public final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final String url;
    private final URI target;
    private volatile boolean cut;

    public Relay(String jdbcUrl) throws IOException {
        url = jdbcUrl;
        target = URI.create(jdbcUrl.substring("jdbc:".length()));
        inBackground(this::accept);
    }

    /** The database's address by way of the relay. */
    public String url() {
        return url.replace(target.getRawAuthority(), "127.0.0.1:" + listener.getLocalPort());
    }

    /** Drops every connection, and each new one until {@link #mend}. */
    public void cut() throws IOException {
        cut = true;
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    public void mend() {
        cut = false;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }

    private void accept() throws IOException {
        while (!listener.isClosed()) {
            Socket near = listener.accept();
            if (cut) {
                near.close();
            } else {
                Socket far = new Socket(target.getHost(), target.getPort() < 0 ? 5432 : target.getPort());
                inBackground(() -> copy(near, far));
                inBackground(() -> copy(far, near));
            }
        }
    }

    private void copy(Socket from, Socket to) throws IOException {
        sockets.add(from);
        try (from;
                to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        } finally {
            sockets.remove(from);
        }
    }

    private static void inBackground(Executable untilClosed) {
        Thread thread = new Thread(() -> {
            try {
                untilClosed.execute();
            } catch (Throwable expected) {
                // A closed socket is how each of these threads ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
