package parlour.web.lan;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InterfaceAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * An address of this computer on some network. IPv4 only, since children have to type it.
 *
 * @param prefixLength how many of its bits name the network
 * @param multicast whether a name can be announced there, as it cannot through a VPN's tunnel
 */
public record LocalAddress(InetAddress address, int prefixLength, boolean multicast) {
    private static final Pattern VIRTUAL =
            Pattern.compile("(?i)docker|virtual|vbox|vmnet|^(br-|veth|virbr|u?tun|tap|wg)");

    /** Those that it has now. Those of containers and VPNs come last. */
    public static List<LocalAddress> all() {
        List<LocalAddress> all = new ArrayList<>();
        try {
            List<NetworkInterface> cards = Collections.list(NetworkInterface.getNetworkInterfaces());
            cards.sort(Comparator.comparing(card ->
                    VIRTUAL.matcher(String.valueOf(card.getDisplayName())).find()));
            for (NetworkInterface card : cards) {
                all.addAll(of(card));
            }
        } catch (SocketException noNetwork) {
            return List.of();
        }
        return List.copyOf(all);
    }

    /** As it is typed. */
    public String numbers() {
        return address.getHostAddress();
    }

    /** Whether another lies on the same network as this one, as far as the numbers tell. */
    public boolean sharesNetworkWith(LocalAddress other) {
        long differences = Integer.toUnsignedLong(bits() ^ other.bits());
        return prefixLength == other.prefixLength && differences >>> (Integer.SIZE - prefixLength) == 0;
    }

    private int bits() {
        return ByteBuffer.wrap(address.getAddress()).getInt();
    }

    private static List<LocalAddress> of(NetworkInterface card) {
        List<LocalAddress> found = new ArrayList<>();
        try {
            for (InterfaceAddress held : card.getInterfaceAddresses()) {
                InetAddress address = held.getAddress();
                if (address instanceof Inet4Address
                        && !address.isLinkLocalAddress()
                        && !card.isLoopback()
                        && card.isUp()) {
                    found.add(new LocalAddress(
                            address,
                            held.getNetworkPrefixLength(),
                            card.supportsMulticast() && !card.isPointToPoint()));
                }
            }
        } catch (SocketException unplugged) {
            return List.of();
        }
        return found;
    }
}
