package parlour.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import parlour.web.lan.LocalAddress;

/** The server's sockets: the one that it starts with, and others on the same port that come and go. */
final class Listeners {
    /** Room for every phone in a school to reconnect at once. */
    private static final int WAITING_CONNECTIONS = 4096;

    private final org.eclipse.jetty.server.Server jetty;
    private final HttpConfiguration http;
    private final ServerConnector first;
    private final Map<LocalAddress, ServerConnector> others = new HashMap<>();

    Listeners(org.eclipse.jetty.server.Server jetty, HttpConfiguration http, String host, int port) {
        this.jetty = jetty;
        this.http = http;
        first = connector(host, port);
    }

    ServerConnector first() {
        return first;
    }

    /** Listens at these others and no more, disturbing no socket that stays. Returns those whose port was free. */
    List<LocalAddress> alsoAt(List<LocalAddress> wanted) {
        for (LocalAddress address : Set.copyOf(others.keySet())) {
            if (!wanted.contains(address)) {
                // Jetty stops a connector that it manages when that is removed.
                jetty.removeConnector(others.remove(address));
            }
        }
        wanted.stream().filter(address -> !others.containsKey(address)).forEach(this::listen);
        return wanted.stream().filter(others::containsKey).toList();
    }

    private void listen(LocalAddress address) {
        ServerConnector other = connector(address.numbers(), first.getLocalPort());
        jetty.addConnector(other);
        jetty.manage(other);
        try {
            other.start();
            others.put(address, other);
        } catch (Exception portTaken) {
            jetty.removeConnector(other);
        }
    }

    private ServerConnector connector(String host, int port) {
        ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        connector.setHost(host);
        connector.setPort(port);
        connector.setAcceptQueueSize(WAITING_CONNECTIONS);
        return connector;
    }
}
