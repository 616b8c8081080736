package parlour.web.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import parlour.app.ErrorLog;
import parlour.app.Installation;
import parlour.app.RoomWatch;
import parlour.app.Rooms;
import parlour.room.OutOfTurnException;
import parlour.room.RoomCode;
import parlour.room.RoomCopy;
import parlour.web.Refusal;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** Everything under {@code /rooms} and {@code /join}. */
public final class RoomRoutes implements Routes {
    private final Installation installation;
    private final Rooms rooms;
    private final List<BiConsumer<Visit, RoomCopy>> handInListeners = new ArrayList<>();
    private @Nullable WorkRoutes work;

    public RoomRoutes(Installation installation) {
        this.installation = installation;
        this.rooms = installation.rooms();
    }

    @Override
    public void addTo(Router router) {
        RoomWatch watch = new RoomWatch(rooms, new ErrorLog(installation.home(), installation.clock()));
        Screens screens = new Screens(watch, installation.clock());
        router.onStop(screens::stop);
        work = new WorkRoutes(installation, rooms, router, handInListeners);
        work.add();
        new HostPages(installation, rooms, screens, router).add();
        new HostActions(installation, rooms, router).add();
        new RoomMedia(rooms).addTo(router);
        new PlayerRoutes(rooms, screens, router).add();
    }

    /** Whether this browser is in a room, and so has somewhere to hand work in. */
    public boolean hasSeatFor(Visit visit) {
        return PlayerRoutes.joined(visit, rooms).isPresent();
    }

    /** Adds something to do with each piece of work that a room has taken. Call it before the server starts. */
    public void onHandIn(BiConsumer<Visit, RoomCopy> listener) {
        handInListeners.add(listener);
    }

    /**
     * Plays a copy in the caller's room, asking first which room or whether to end a game. Someone who is not the host,
     * such as a class's teacher, is given a room of their own to run.
     */
    public void send(Visit visit, RoomCopy copy) {
        Objects.requireNonNull(work).send(visit, copy);
    }

    /** The room that the address names. */
    static RoomCode code(Visit visit) {
        return RoomCode.parse(visit.path("code")).orElseThrow(Rooms::noSuchRoom);
    }

    /**
     * Makes a change and acknowledges it. A script gets an empty answer, since its event stream brings the result; a
     * plain form is sent on to the room's page.
     */
    static void change(Visit visit, String page, Runnable change) {
        try {
            change.run();
        } catch (OutOfTurnException late) {
            throw new Refusal(409, late.explanation());
        }
        if (visit.wantsJson()) {
            visit.status(204);
        } else {
            visit.redirect(page);
        }
    }
}
