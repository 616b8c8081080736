package parlour.web;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;
import parlour.text.BadInputException;

/** Where the server listens, and so which devices can reach it. */
public final class Network {
    /** Room for every phone in a school to reconnect at once. */
    private static final int WAITING_CONNECTIONS = 4096;

    private static final Pattern VIRTUAL =
            Pattern.compile("(?i)docker|virtual|vbox|vmnet|^(br-|veth|virbr|u?tun|tap|wg)");

    private final InetAddress bound;
    private final Settings settings;
    private final Path openMark;
    private final List<ServerConnector> opened = new ArrayList<>();
    private @Nullable ServerConnector main;

    Network(InetAddress bound, Settings settings, Path openMark) {
        this.openMark = openMark;
        this.bound = bound;
        this.settings = settings;
    }

    /** The URLs that other devices can use, with no slash at the end, likeliest first. */
    public synchronized List<String> addresses() {
        Optional<String> behindProxy = settings.publicUrl();
        if (behindProxy.isPresent()) {
            return List.of(behindProxy.get());
        }
        Stream<String> hosts;
        if (bound.isAnyLocalAddress()) {
            hosts = ofThisMachine().stream();
        } else if (bound.isLoopbackAddress()) {
            hosts = opened.stream().map(ServerConnector::getHost);
        } else {
            hosts = Stream.of(settings.host());
        }
        return hosts.map(this::url).toList();
    }

    /** Whether the server is willing to hear from other devices. */
    public synchronized boolean isOpen() {
        return !hasSwitch() || !opened.isEmpty();
    }

    /** Whether the host decides that while the server runs, rather than by how it was started. */
    public boolean hasSwitch() {
        return bound.isLoopbackAddress() && settings.publicUrl().isEmpty();
    }

    /** The URL for a browser on this machine. */
    public String localUrl() {
        return url(bound.isAnyLocalAddress() ? "127.0.0.1" : settings.host());
    }

    /** The connector that the server starts with. */
    ServerConnector connector(org.eclipse.jetty.server.Server jetty, HttpConfiguration http) {
        main = connector(jetty, http, bound.getHostAddress(), settings.port());
        return main;
    }

    /** Follows the host's switch, and notes it for the next start. */
    synchronized void setOpen(boolean open) {
        listen(open);
        if (open && !isOpen()) {
            throw new BadInputException(
                    "Parlour found no network to listen on. Join a Wi-Fi network or start a hotspot, then try again.");
        }
        try {
            if (opened.isEmpty()) {
                Files.deleteIfExists(openMark);
            } else {
                Files.writeString(openMark, "Other devices may join again after a restart, if a room is open.\n");
            }
        } catch (IOException e) {
            throw BadInputException.cannotWrite(openMark.toString(), e);
        }
    }

    /** Lets other devices back in after a restart, but only in a lesson: next week the laptop may be in a café. */
    synchronized void resume(BooleanSupplier inLesson) {
        if (!Files.exists(openMark)) {
            return;
        }
        if (inLesson.getAsBoolean()) {
            listen(true);
        } else {
            setOpen(false);
        }
    }

    /** Starts or stops listening on the machine's other addresses. Loopback's connections are not disturbed. */
    private void listen(boolean open) {
        ServerConnector first = Objects.requireNonNull(main);
        org.eclipse.jetty.server.Server jetty = first.getServer();
        HttpConfiguration http =
                first.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
        // Jetty stops a connector that it manages when that is removed.
        opened.forEach(jetty::removeConnector);
        opened.clear();
        if (!open || !hasSwitch()) {
            return;
        }
        for (String host : ofThisMachine()) {
            ServerConnector extra = connector(jetty, http, host, first.getLocalPort());
            jetty.addConnector(extra);
            jetty.manage(extra);
            try {
                extra.start();
                opened.add(extra);
            } catch (Exception portTaken) {
                jetty.removeConnector(extra);
            }
        }
    }

    private static ServerConnector connector(
            org.eclipse.jetty.server.Server jetty, HttpConfiguration http, String host, int port) {
        ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
        connector.setHost(host);
        connector.setPort(port);
        connector.setAcceptQueueSize(WAITING_CONNECTIONS);
        return connector;
    }

    private String url(String host) {
        int port = Objects.requireNonNull(main).getLocalPort();
        boolean needsBrackets = host.contains(":") && !host.startsWith("[");
        return "http://" + (needsBrackets ? "[" + host + "]" : host) + (port == 80 ? "" : ":" + port);
    }

    /** IPv4 only, since children have to type them; those of containers and VPNs come last. */
    private static List<String> ofThisMachine() {
        try {
            List<NetworkInterface> cards = new ArrayList<>();
            for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (card.isUp() && !card.isLoopback()) {
                    cards.add(card);
                }
            }
            return cards.stream()
                    .sorted(Comparator.comparing(card -> VIRTUAL.matcher(String.valueOf(card.getDisplayName()))
                            .find()))
                    .flatMap(NetworkInterface::inetAddresses)
                    .filter(address -> address instanceof Inet4Address && !address.isLinkLocalAddress())
                    .map(InetAddress::getHostAddress)
                    .toList();
        } catch (SocketException noNetwork) {
            return List.of();
        }
    }
}
