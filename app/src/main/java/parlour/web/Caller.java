package parlour.web;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.Base64;
import java.util.regex.Pattern;

/** Who sent one request, as far as its cookies tell. A browser that has none is given one when it first matters. */
final class Caller {
    private static final String VISITOR_COOKIE = "parlour";
    private static final String HOST_COOKIE = "parlour-host";
    private static final String SITTING_COOKIE = "parlour-sitting";
    private static final String PASS_COOKIE = "parlour-pass";
    private static final Duration PASS_LIFE = Duration.ofDays(1);
    private static final Duration HOST_LIFE = Duration.ofDays(30);
    private static final Pattern TICKET = Pattern.compile("[\\w-]{24}");
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Cookies cookies;
    private final Signer signer;
    private final String hostToken;
    private final boolean returning;
    private String ticket;
    private boolean host;

    Caller(Cookies cookies, Signer signer, String hostToken) {
        this.cookies = cookies;
        this.signer = signer;
        this.hostToken = hostToken;
        String offered = cookies.get(VISITOR_COOKIE);
        returning = TICKET.matcher(offered).matches();
        ticket = returning ? offered : "";
        host = Signer.same(cookies.get(HOST_COOKIE), hostToken);
    }

    /** Whether the request came with a visitor's cookie. */
    boolean isReturning() {
        return returning;
    }

    /** A lasting id. The cookie cannot be worked out from it, so it is safe to store. */
    String id() {
        return signer.sign("visitor", ticket());
    }

    String csrf() {
        return signer.sign("csrf", ticket());
    }

    boolean isHost() {
        return host;
    }

    /** Takes this request, and no later one, as the host's. */
    void trustOnce() {
        host = true;
    }

    /** Lets this visitor do as the host does at one address and beneath it, in place of any earlier such address. */
    void givePass(String path) {
        cookies.set(PASS_COOKIE, signer.sign("pass " + path, ticket()), PASS_LIFE);
    }

    /** Whether this visitor's pass is to exactly that address. */
    boolean hasPass(String path) {
        String offered = cookies.get(PASS_COOKIE);
        return !offered.isEmpty() && Signer.same(offered, signer.sign("pass " + path, ticket()));
    }

    /** Remembers this browser as the host's, or forgets that it was. */
    void keepAsHost(boolean keep) {
        host = keep;
        cookies.set(HOST_COOKIE, keep ? hostToken : "", keep ? HOST_LIFE : Duration.ZERO);
    }

    /** Names the time since this browser was last handed on. It is no secret, and the page's script reads it. */
    String sitting() {
        return cookies.get(SITTING_COOKIE);
    }

    /** Makes this browser a stranger, for the next person at a shared device. */
    void handOn() {
        renew();
        cookies.setForScripts(SITTING_COOKIE, signer.sign("sitting", ticket), Cookies.YEAR);
    }

    Cookies cookies() {
        return cookies;
    }

    private void renew() {
        byte[] random = new byte[18];
        RANDOM.nextBytes(random);
        ticket = Base64.getUrlEncoder().encodeToString(random);
        cookies.set(VISITOR_COOKIE, ticket, Cookies.YEAR);
    }

    private String ticket() {
        if (ticket.isEmpty()) {
            renew();
        }
        return ticket;
    }
}
