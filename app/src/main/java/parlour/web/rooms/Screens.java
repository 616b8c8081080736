package parlour.web.rooms;

import io.javalin.http.HandlerType;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.app.RoomScene;
import parlour.app.RoomWatch;
import parlour.room.RoomCode;
import parlour.web.Fragments;
import parlour.web.Page;
import parlour.web.Visit;

/** The browsers that are watching rooms. Each is sent its whole view as HTML whenever that would differ. */
final class Screens {
    /** Well inside the 30 seconds after which Jetty, and many a proxy, gives up on a quiet connection. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(10);

    private static final int VISITOR_LIMIT = 8;

    private final RoomWatch watch;
    private final Clock clock;
    private final Map<String, List<Screen>> byVisitor = new HashMap<>();
    private boolean stopping;

    Screens(RoomWatch watch, Clock clock) {
        this.watch = watch;
        this.clock = clock;
        watch.every(HEARTBEAT, () -> all().forEach(Screen::beat));
    }

    /** Streams a room to a visitor, until it closes or the view is empty because they no longer belong there. */
    void open(Visit visit, RoomCode code, Function<RoomScene, Optional<String>> view) {
        if (visit.context().method().equals(HandlerType.HEAD)) {
            return;
        }
        String visitor = visit.visitor();
        Screen screen = new Screen(view, visit.page());
        screen.stream.answer(visit.context());
        screen.beat();
        add(visitor, screen).ifPresent(surplus -> surplus.stream.end());
        Runnable unwatch = watch.watch(code, screen::show);
        screen.stream.whenEnded(() -> {
            unwatch.run();
            remove(visitor, screen);
        });
    }

    /** What is shown in place of a room that has closed, or that the visitor is no longer in. */
    static String farewell(Page page) {
        return Fragments.render("rooms/gone", Map.of("page", page));
    }

    /** Draws a room's screens again, for a change that is not the room's own. */
    void redraw(RoomCode code) {
        watch.wake(code);
    }

    /** Ends every stream, which would otherwise count as a request in flight for ever. Browsers reconnect. */
    void stop() {
        synchronized (this) {
            stopping = true;
        }
        watch.close();
        all().forEach(screen -> screen.stream.end());
    }

    /** Returns any screen that there is now no place for: the oldest, which a sleeping phone has likely dropped. */
    private synchronized Optional<Screen> add(String visitor, Screen screen) {
        List<Screen> screens = byVisitor.computeIfAbsent(visitor, key -> new ArrayList<>());
        screens.add(screen);
        if (stopping) {
            return Optional.of(screen);
        }
        return screens.size() > VISITOR_LIMIT ? Optional.of(screens.remove(0)) : Optional.empty();
    }

    private synchronized void remove(String visitor, Screen screen) {
        byVisitor.computeIfPresent(visitor, (key, screens) -> {
            screens.remove(screen);
            return screens.isEmpty() ? null : screens;
        });
    }

    private synchronized List<Screen> all() {
        return byVisitor.values().stream().flatMap(List::stream).toList();
    }

    private final class Screen {
        private final EventStream stream = new EventStream();
        private final Function<RoomScene, Optional<String>> view;
        private final Page page;
        private volatile String sent = "";

        Screen(Function<RoomScene, Optional<String>> view, Page page) {
            this.page = page;
            this.view = view;
        }

        void show(Optional<RoomScene> scene) {
            Optional<String> html = scene.flatMap(view);
            if (html.isEmpty()) {
                stream.sendLast("gone", farewell(page));
            } else if (!html.get().equals(sent)) {
                sent = html.get();
                stream.send("view", sent);
            }
        }

        /** Sends the server's time, by which a phone with a wrong clock can still count down. */
        void beat() {
            stream.send("clock", Long.toString(clock.millis()));
        }
    }
}
