package parlour.web;

import io.javalin.http.Context;
import java.util.Objects;
import java.util.regex.Pattern;
import parlour.text.Message;

/** Decides who a request is from and whether it may go on: the host key, CSRF tokens and rate limits. */
final class Gate {
    private static final String BEARER = "Bearer ";
    private static final int VISITORS_WORTH_AN_ADDRESS = 20;
    private static final int WRONG_KEYS_A_MINUTE = 30;
    private static final Pattern NEARBY =
            Pattern.compile("(127|10|192\\.168|172\\.(1[6-9]|2\\d|3[01])|100\\.(6[4-9]|[7-9]\\d|1[01]\\d|12[0-7]))\\..*"
                    + "|\\[?(0:0:0:0:0:0:0:1]?|f[cd]\\p{XDigit}{2}:.*)");

    private final ServerSettings settings;
    private final Signer signer;
    private final String hostToken;
    private final RateLimit visitors;
    private final RateLimit addresses;
    private final RateLimit wrongKeys;

    Gate(ServerSettings settings, Signer signer) {
        this.settings = settings;
        this.signer = signer;
        // The cookie depends on the key, so changing the key signs every device out.
        hostToken = signer.sign("host", settings.hostKey().text());
        visitors = new RateLimit(settings.rateLimit());
        addresses = new RateLimit((long) settings.rateLimit() * VISITORS_WORTH_AN_ADDRESS);
        wrongKeys = limit(WRONG_KEYS_A_MINUTE);
    }

    /** A further limit, which is off when all are. */
    RateLimit limit(int perMinute) {
        return new RateLimit(settings.rateLimit() == 0 ? 0 : perMinute);
    }

    Visit meet(Context context) {
        boolean secure = settings.publicUrl().orElse("").startsWith("https:")
                || "https".equals(context.header("X-Forwarded-Proto"));
        return new Visit(context, new Caller(new Cookies(context, secure), signer, hostToken), address(context));
    }

    /** Checks any Bearer token, and counts a guest's request against the rate limits. */
    void admit(Visit visit) {
        if (hasBearer(visit)) {
            requireKey(visit, authorization(visit).substring(BEARER.length()));
            visit.caller().trustOnce();
        }
        if (!visit.isHost() && settings.rateLimit() > 0) {
            // Cookies are free to invent, so the address has a ceiling too.
            visitors.spend(visit.caller().isReturning() ? visit.visitor() : visit.address());
            addresses.spend(visit.address());
        }
    }

    void requireKey(Visit visit, String guess) {
        wrongKeys.require(visit.address());
        if (!settings.hostKey().matches(guess)) {
            wrongKeys.spend(visit.address());
            throw new Refusal(401, Message.of("error.wrong-key"));
        }
    }

    /** Refuses a form that did not come from one of our pages. Another site cannot make a browser send a Bearer. */
    void requireToken(Visit visit) {
        String token = Objects.requireNonNullElse(visit.context().header("X-CSRF-Token"), visit.field("csrf"));
        if (!hasBearer(visit) && !Signer.same(token, visit.caller().csrf())) {
            throw new Refusal(403, Message.of("error.stale-form"));
        }
    }

    private static boolean hasBearer(Visit visit) {
        return authorization(visit).regionMatches(true, 0, BEARER, 0, BEARER.length());
    }

    private static String authorization(Visit visit) {
        return Objects.requireNonNullElse(visit.context().header("Authorization"), "");
    }

    /** Anyone can claim to forward for another, so only a nearby proxy that we were told of is believed. */
    private String address(Context context) {
        String peer = context.req().getRemoteAddr();
        String forwarded = settings.publicUrl().isPresent() ? context.header("X-Forwarded-For") : null;
        return forwarded != null && NEARBY.matcher(peer).matches()
                ? forwarded.substring(forwarded.lastIndexOf(',') + 1).strip()
                : peer;
    }
}
