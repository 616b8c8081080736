package parlour.web;

import io.javalin.http.Context;
import java.time.Duration;
import java.util.Objects;

/**
 * The cookies of one request. None can be read by a script or is sent with another site's forms.
 *
 * @param secure whether the browser reached us over HTTPS; on a school network it does not
 */
record Cookies(Context context, boolean secure) {
    static final Duration YEAR = Duration.ofDays(365);

    /** The value, or empty text. */
    String get(String name) {
        return Objects.requireNonNullElse(context.cookie(name), "");
    }

    void set(String name, String value, Duration life) {
        context.res()
                .addHeader(
                        "Set-Cookie",
                        name + "=" + Links.segment(value) + "; Path=/; Max-Age=" + life.toSeconds()
                                + "; HttpOnly; SameSite=Lax" + (secure ? "; Secure" : ""));
    }
}
