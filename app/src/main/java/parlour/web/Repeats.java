package parlour.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes a form that is sent twice do one thing. The form names itself with the template {@code once}; if its action
 * ends in a redirect, a repeat waits for it and is sent to the same place. This is for actions that add something, and
 * so have no earlier state to name as a game's turn does.
 */
final class Repeats {
    private static final String COOKIE = "Set-Cookie";

    private record Sending(String visitor, String path, String once, int content) {}

    private static final class FirstAnswer {
        @Nullable
        String location;

        List<String> cookies = List.of();
    }

    private final Cache<Sending, FirstAnswer> recent = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(2))
            .build();

    void handle(Visit visit, Router.Action action) {
        String once = visit.field("once");
        if (once.isEmpty() || once.length() > 64) {
            action.handle(visit);
            return;
        }
        FirstAnswer first = recent.get(
                new Sending(
                        visit.visitor(),
                        visit.context().path(),
                        once,
                        visit.form().fingerprint()),
                sending -> new FirstAnswer());
        HttpServletResponse response = visit.context().res();
        synchronized (first) {
            if (first.location == null) {
                action.handle(visit);
                first.location = response.getHeader("Location");
                first.cookies = List.copyOf(response.getHeaders(COOKIE));
            } else {
                // The browser gave up on the first answer, and so on its cookies.
                first.cookies.forEach(cookie -> response.addHeader(COOKIE, cookie));
                visit.redirect(first.location);
            }
        }
    }
}
