package parlour.web.lan;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.jmdns.JmDNS;

/** A name such as {@code parlour-k7m3.local}, announced by multicast DNS, which outlasts a change of address. */
public final class LocalName implements AutoCloseable {
    private static final String LETTERS = "bcdfghjkmnpqrstvwxz";
    private static final String DIGITS = "23456789";

    static {
        // JmDNS would have devices keep an address for an hour, even one that a sleeping laptop has since lost.
        System.setProperty("net.dns.ttl", "120");
    }

    private final String label;
    private final Map<LocalAddress, JmDNS> responders = new ConcurrentHashMap<>();

    /** A responder takes seconds to stop, and no page should wait for that. */
    private final ExecutorService changes = Executors.newSingleThreadExecutor();

    private volatile List<LocalAddress> wanted = List.of();
    private volatile boolean failed;

    /** The same secret always gives the same name, so the name moves with a backup. It gives away 15 bits of it. */
    public LocalName(byte[] secret) {
        StringBuilder name = new StringBuilder("parlour-");
        for (int place = 0; place < 4; place++) {
            String signs = place % 2 == 0 ? LETTERS : DIGITS;
            name.append(signs.charAt(Byte.toUnsignedInt(secret[place]) % signs.length()));
        }
        label = name.toString();
    }

    /** Starts answering at these addresses, and stops at any others. */
    public void announceAt(List<LocalAddress> addresses) {
        List<LocalAddress> able =
                addresses.stream().filter(LocalAddress::multicast).toList();
        if (!able.equals(wanted)) {
            wanted = able;
            changes.execute(() -> follow(able));
        }
    }

    /** The name, while it leads here. It does not if a copy of this Parlour took it first. */
    public Optional<String> announced() {
        String name = label + ".local";
        boolean taken = !responders.isEmpty()
                && responders.values().stream()
                        .noneMatch(responder -> responder.getHostName().startsWith(name));
        return wanted.isEmpty() || failed || taken ? Optional.empty() : Optional.of(name);
    }

    /** Stops answering. Devices forget the name within two minutes. */
    @Override
    public void close() {
        announceAt(List.of());
        changes.shutdown();
    }

    private void follow(List<LocalAddress> addresses) {
        for (LocalAddress address : List.copyOf(responders.keySet())) {
            if (!addresses.contains(address)) {
                stop(Objects.requireNonNull(responders.remove(address)));
            }
        }
        for (LocalAddress address : addresses) {
            if (!responders.containsKey(address)) {
                start(address).ifPresent(responder -> responders.put(address, responder));
            }
        }
        failed = responders.isEmpty() && !addresses.isEmpty();
    }

    private Optional<JmDNS> start(LocalAddress address) {
        try {
            return Optional.of(JmDNS.create(address.address(), label));
        } catch (IOException refused) {
            return Optional.empty();
        }
    }

    private static void stop(JmDNS responder) {
        try {
            responder.close();
        } catch (IOException alreadyGone) {
            // Its socket went with the address.
        }
    }
}
