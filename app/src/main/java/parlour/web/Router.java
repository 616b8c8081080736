package parlour.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HttpResponseException;
import jakarta.servlet.http.HttpServletResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import parlour.text.Message;

/** Where the parts add their routes. No route can be added that skips the security headers, limits or CSRF check. */
public final class Router {
    /** Answers one request, or throws an exception that says why not. */
    @FunctionalInterface
    public interface Action {
        void handle(Visit visit);
    }

    /** The most that a small form may be. */
    public static final int USUAL_FORM_BYTES = 64 << 10;

    private static final Pattern BENEATH_A_THING = Pattern.compile("^(/[^/]+/[^/]+)/.*");
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; object-src 'none'; "
                    + "base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

    private final RoutesConfig routes;
    private final Gate gate;
    private final Failures failures;
    private final Network network;
    private final Turns turns = Turns.atProcessors();
    private final Turns briefTurns = Turns.atProcessors();
    private final Turns memory = Turns.atMemory();
    private final Repeats repeats = new Repeats();
    private final List<Action> whenFinishing = new ArrayList<>();
    private final List<Runnable> whenStopping = new ArrayList<>();
    private Function<Visit, Optional<Member>> members = visit -> Optional.empty();

    Router(RoutesConfig routes, Gate gate, Failures failures, Network network) {
        this.routes = routes;
        this.gate = gate;
        this.failures = failures;
        this.network = network;
        routes.exception(HttpResponseException.class, this::answerUnrouted);
    }

    /** A page for anyone. */
    public void get(String path, Action action) {
        unlimited(path, visit -> {
            gate.admit(visit);
            action.handle(visit);
        });
    }

    /** A small form for anyone. */
    public void post(String path, Action action) {
        post(path, USUAL_FORM_BYTES, action);
    }

    /** A form for anyone, of at most {@code limit} bytes as sent. */
    public void post(String path, int limit, Action action) {
        form(path, limit, false, action);
    }

    /** A page for the host alone, or for someone with a {@link Visit#givePass pass} to it. */
    public void hostGet(String path, Action action) {
        get(path, visit -> {
            requireHost(visit);
            action.handle(visit);
        });
    }

    /** A small form for the host alone. */
    public void hostPost(String path, Action action) {
        hostPost(path, USUAL_FORM_BYTES, action);
    }

    /** A form for the host alone, of at most {@code limit} bytes as sent. */
    public void hostPost(String path, int limit, Action action) {
        form(path, limit, true, action);
    }

    /** Runs work that keeps a processor busy, when its turn comes. Refuses with 429 if the queue is too long. */
    public <T> T heavy(Supplier<T> work) {
        return turns.take(1, work);
    }

    /** As {@link #heavy}, in a queue of its own, for work that is usually quick and should not wait behind the slow. */
    public <T> T brief(Supplier<T> work) {
        return briefTurns.take(1, work);
    }

    /** A new rate limit, which is off under {@code --rate-limit 0}. */
    public RateLimit limit(int perMinute) {
        return gate.limit(perMinute);
    }

    /** How other devices reach this server. */
    public Network network() {
        return network;
    }

    /** Adds something to do when the server is told to stop, before it waits for requests to finish. */
    public void onStop(Runnable task) {
        whenStopping.add(task);
    }

    /** Says how to find who is signed in. It is asked at most once for a request. */
    public void identify(Function<Visit, Optional<Member>> search) {
        members = search;
    }

    /** Adds something to do when a visitor says "I'm finished", while the visit is still theirs. */
    public void onFinish(Action task) {
        whenFinishing.add(task);
    }

    /** Lets every part take leave of a visitor, and makes their browser a stranger. */
    public void finish(Visit visit) {
        whenFinishing.forEach(task -> task.handle(visit));
        visit.caller().handOn();
    }

    /** A page that is cheap, and that no rate limit may hide. */
    void unlimited(String path, Action action) {
        routes.get(path, handler(path, action));
        routes.head(path, handler(path, action));
    }

    void stop() {
        whenStopping.forEach(Runnable::run);
    }

    private void form(String path, int limit, boolean hostOnly, Action action) {
        routes.post(path, handler(path, visit -> {
            gate.admit(visit);
            if (hostOnly) {
                requireHost(visit);
            }
            try (PostedBody body = new PostedBody(visit.context().req())) {
                body.receive(limit);
                memory.take(body.cost(), () -> {
                    visit.take(body.form());
                    gate.requireToken(visit);
                    repeats.handle(visit, action);
                    return visit;
                });
            } catch (Detour detour) {
                detour.show(visit);
            }
        }));
    }

    private Handler handler(String path, Action action) {
        return context -> {
            Visit visit = begin(context);
            try {
                action.handle(visit);
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                failures.answer(visit, path, e);
            }
        };
    }

    private void answerUnrouted(HttpResponseException cause, Context context) {
        Message message = cause.getStatus() == 404 ? Message.of("error.no-page") : Message.of("error.wrong-method");
        failures.answer(begin(context), "", new Refusal(cause.getStatus(), message));
    }

    private Visit begin(Context context) {
        HttpServletResponse response = context.res();
        response.setHeader("Content-Security-Policy", POLICY);
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Referrer-Policy", "same-origin");
        response.setHeader("Cache-Control", "private, no-cache");
        network.hear(context.req().getRemoteAddr(), context.req().getLocalAddr());
        Visit visit = gate.meet(context);
        visit.identifyBy(members);
        return visit;
    }

    private static void requireHost(Visit visit) {
        if (!visit.mayRun(BENEATH_A_THING.matcher(visit.context().path()).replaceFirst("$1"))) {
            throw new Refusal(401, Message.of("error.host-only"));
        }
    }
}
