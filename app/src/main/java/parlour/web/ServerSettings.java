package parlour.web;

import java.util.Optional;
import parlour.app.HostKey;

/**
 * How the server was asked to run.
 *
 * @param host the address to listen on
 * @param port the port to listen on, or 0 for any free one
 * @param publicUrl where a proxy in front of the server is reached, with no slash at the end
 * @param rateLimit requests a minute for one visitor, or 0 to turn every rate limit off
 * @param announcesName whether it tells the network a {@code .local} name while other devices may join
 */
public record ServerSettings(
        String host, int port, Optional<String> publicUrl, int rateLimit, HostKey hostKey, boolean announcesName) {
    /** High enough for a whole school to arrive in one minute, when they all still look like one visitor. */
    public static final int USUAL_RATE_LIMIT = 3000;

    /** The same, on another port. */
    public ServerSettings on(int otherPort) {
        return new ServerSettings(host, otherPort, publicUrl, rateLimit, hostKey, announcesName);
    }
}
