package parlour.web;

import io.javalin.http.Context;
import java.time.Duration;
import java.util.Objects;

/**
 * The cookies of one request. None is sent with another site's forms.
 *
 * @param secure whether the browser reached us over HTTPS; on a school network it does not
 */
record Cookies(Context context, boolean secure) {
    static final Duration YEAR = Duration.ofDays(365);
    static final Duration UNTIL_CLOSED = Duration.ofSeconds(-1);

    /** The value, or empty text. */
    String get(String name) {
        return Objects.requireNonNullElse(context.cookie(name), "");
    }

    /** Sets a cookie that no script can read. */
    void set(String name, String value, Duration life) {
        add(name, value, life, "; HttpOnly");
    }

    void setForScripts(String name, String value, Duration life) {
        add(name, value, life, "");
    }

    private void add(String name, String value, Duration life, String access) {
        context.res()
                .addHeader(
                        "Set-Cookie",
                        name + "=" + Links.segment(value) + "; Path=/"
                                + (life.isNegative() ? "" : "; Max-Age=" + life.toSeconds()) + access + "; SameSite=Lax"
                                + (secure ? "; Secure" : ""));
    }
}
