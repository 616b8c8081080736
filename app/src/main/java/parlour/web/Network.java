package parlour.web;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.ServerConnector;
import org.jspecify.annotations.Nullable;
import parlour.library.Home;
import parlour.text.BadInputException;
import parlour.text.TextFiles;
import parlour.web.lan.LocalAddress;
import parlour.web.lan.LocalName;
import parlour.web.lan.PrintedAddresses;

/** Where the server listens, and so which devices can reach it. It follows the computer's address as that changes. */
public final class Network {
    private static final int WATCH_SECONDS = 5;

    private final InetAddress bound;
    private final ServerSettings settings;
    private final Path openMark;
    private final PrintedAddresses printed;
    private final LocalName name;
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor();
    private @Nullable Listeners listeners;

    /** The addresses that the computer had when the host let devices in. */
    private volatile List<LocalAddress> admitted = List.of();

    private volatile List<LocalAddress> listening = List.of();
    private volatile boolean reached;

    Network(InetAddress bound, ServerSettings settings, Home home, LocalName name) {
        this.bound = bound;
        this.settings = settings;
        this.openMark = home.networkOpen();
        this.printed = new PrintedAddresses(home.cardAddresses());
        this.name = name;
    }

    /** The URLs that other devices can use, with no slash at the end, likeliest first. {@link #named} comes last. */
    public List<String> addresses() {
        Optional<String> behindProxy = settings.publicUrl();
        if (behindProxy.isPresent()) {
            return List.of(behindProxy.get());
        }
        if (!hasSwitch() && !bound.isAnyLocalAddress()) {
            return List.of(url(settings.host()));
        }
        return Stream.concat(listening.stream().map(address -> url(address.numbers())), named().stream())
                .toList();
    }

    /** The URL that stays the same when the address changes. Not every network carries it. */
    public Optional<String> named() {
        return name.announced().map(this::url);
    }

    /** Whether the server is willing to hear from other devices. */
    public boolean isOpen() {
        return !hasSwitch() || !listening.isEmpty();
    }

    /** Whether the host decides that while the server runs, rather than by how it was started. */
    public boolean hasSwitch() {
        return bound.isLoopbackAddress() && settings.publicUrl().isEmpty();
    }

    /** Whether the computer has left the network on which the host let devices in. */
    public boolean hasLeft() {
        return !admitted.isEmpty() && listening.isEmpty();
    }

    /** Whether another device has got through since the address last changed. Nothing else shows that no firewall is in the way. */
    public boolean isReached() {
        return reached || settings.publicUrl().isPresent();
    }

    /** The addresses on pupils' cards that no longer lead here, although others do. */
    public List<String> outdated() {
        List<String> present = addresses();
        return present.isEmpty() ? List.of() : printed.otherThan(present);
    }

    /** The addresses that have gone on cards. */
    public PrintedAddresses printed() {
        return printed;
    }

    /** The URL for a browser on this machine. */
    public String localUrl() {
        return url(bound.isAnyLocalAddress() ? "127.0.0.1" : settings.host());
    }

    /** The connector that the server starts with. */
    ServerConnector connector(org.eclipse.jetty.server.Server jetty, HttpConfiguration http) {
        listeners = new Listeners(jetty, http, bound.getHostAddress(), settings.port());
        return listeners.first();
    }

    /** Notes the two ends of a request. This computer's own browser has the same address at both. */
    void hear(String sender, String receiver) {
        if (!reached && !sender.equals(receiver)) {
            reached = true;
        }
    }

    /** Follows the host's switch, and notes it for the next start. */
    synchronized void setOpen(boolean open) {
        admitted = open && hasSwitch() ? LocalAddress.all() : List.of();
        follow();
        if (open && !isOpen()) {
            boolean hasNetwork = !admitted.isEmpty();
            admitted = List.of();
            throw new BadInputException(
                    hasNetwork
                            ? "Another program is using port " + port() + " on the network. Close it, then try again."
                            : "Parlour found no network to listen on. Join a Wi-Fi network or start a hotspot, then try again.");
        }
        try {
            if (admitted.isEmpty()) {
                Files.deleteIfExists(openMark);
            } else {
                Files.writeString(openMark, "Other devices may join again after a restart, if a lesson is going on.\n");
            }
        } catch (IOException e) {
            throw TextFiles.cannotWrite(openMark.toString(), e);
        }
    }

    /** Lets other devices back in after a restart, but only in a lesson: next week the laptop may be in a café. */
    @SuppressWarnings("FutureReturnValueIgnored") // It runs until stopped and has no result.
    synchronized void start(BooleanSupplier inALesson) {
        if (Files.exists(openMark) && !inALesson.getAsBoolean()) {
            setOpen(false);
        } else if (Files.exists(openMark) && hasSwitch()) {
            admitted = LocalAddress.all();
        }
        follow();
        watch.scheduleWithFixedDelay(this::follow, WATCH_SECONDS, WATCH_SECONDS, TimeUnit.SECONDS);
    }

    synchronized void stop() {
        watch.shutdown();
        name.close();
    }

    private synchronized void follow() {
        if (watch.isShutdown()) {
            return;
        }
        List<LocalAddress> present;
        if (hasSwitch()) {
            present = Objects.requireNonNull(listeners).alsoAt(onAdmittedNetworks());
        } else {
            present = bound.isAnyLocalAddress() && settings.publicUrl().isEmpty() ? LocalAddress.all() : List.of();
        }
        if (!present.equals(listening)) {
            reached = false;
            listening = present;
            name.announceAt(settings.announcesName() ? present : List.of());
        }
    }

    /** A laptop that wakes with a new address at school carries on. One that wakes in a café waits to be told. */
    private List<LocalAddress> onAdmittedNetworks() {
        return admitted.isEmpty()
                ? List.of()
                : LocalAddress.all().stream()
                        .filter(address -> admitted.stream().anyMatch(address::sharesNetworkWith))
                        .toList();
    }

    private int port() {
        return Objects.requireNonNull(listeners).first().getLocalPort();
    }

    private String url(String host) {
        boolean needsBrackets = host.contains(":") && !host.startsWith("[");
        return "http://" + (needsBrackets ? "[" + host + "]" : host) + (port() == 80 ? "" : ":" + port());
    }
}
