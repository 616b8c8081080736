package parlour.web.rooms;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.app.Installation;
import parlour.app.RoomScene;
import parlour.app.Rooms;
import parlour.fill.print.Worksheets;
import parlour.pdf.Paper;
import parlour.pdf.Printout;
import parlour.room.RoomCode;
import parlour.text.BadInputException;
import parlour.web.DownloadNotes;
import parlour.web.Fragments;
import parlour.web.Page;
import parlour.web.PaperChoice;
import parlour.web.Router;
import parlour.web.Visit;

/** What the host sees: the list of rooms, and each room's controls, projector view and finished sheets. */
final class HostPages {
    /** The cookie that names the room whose controls this browser last had open. */
    static final String HOSTING = "hosting";

    private record Door(String server, RoomCode code) {}

    private final Installation installation;
    private final Rooms rooms;
    private final Screens screens;
    private final Router router;
    private final LoadingCache<Door, Invitation> invitations =
            Caffeine.newBuilder().maximumSize(500).build(door -> Invitation.to(door.server(), door.code()));

    HostPages(Installation installation, Rooms rooms, Screens screens, Router router) {
        this.installation = installation;
        this.rooms = rooms;
        this.screens = screens;
        this.router = router;
    }

    void add() {
        router.get("/rooms", this::list);
        router.hostPost("/rooms", this::open);
        router.hostGet("/rooms/{code}", this::showControls);
        router.hostGet("/rooms/{code}/events", visit -> stream(visit, controls(visit)));
        router.hostGet("/rooms/{code}/screen", this::showProjector);
        router.hostGet("/rooms/{code}/screen/events", visit -> stream(visit, projector(visit)));
        router.hostGet("/rooms/{code}/sheets", visit -> visit.render("rooms/sheets", Map.of("scene", approved(visit))));
        router.hostGet("/rooms/{code}/sheets.pdf", this::downloadSheets);
    }

    private void list(Visit visit) {
        visit.render("rooms/list", Map.of("rooms", visit.isHost() ? rooms.all() : List.of()));
    }

    private void open(Visit visit) {
        RoomCode code = rooms.open();
        if (visit.has("names")) {
            rooms.change(code, room -> room.set(settings -> settings.withHandsOutNames(true)));
        }
        if (visit.wantsJson()) {
            visit.status(201).json(Map.of("code", code.letters()));
        } else {
            visit.redirect("/rooms/" + code);
        }
    }

    private void showControls(Visit visit) {
        RoomScene scene = rooms.scene(RoomRoutes.code(visit));
        visit.remember(HOSTING, scene.code().letters());

        // The projector may have been drawn before the host opened the network or changed Wi-Fi.
        screens.redraw(scene.code());
        visit.render(
                "rooms/controlsPage",
                Map.of("scene", scene, "view", controls(visit).apply(scene), "network", router.network()));
    }

    private void showProjector(Visit visit) {
        RoomScene scene = rooms.scene(RoomRoutes.code(visit));
        visit.render(
                "rooms/projectorPage",
                Map.of("scene", scene, "view", projector(visit).apply(scene)));
    }

    private void stream(Visit visit, Function<RoomScene, String> view) {
        screens.open(visit, RoomRoutes.code(visit), view.andThen(Optional::of));
    }

    private Function<RoomScene, String> controls(Visit visit) {
        Page page = visit.page();
        Menu menu = Menu.of(installation);
        return scene -> Fragments.render(
                "rooms/controls",
                Map.of(
                        "page", page,
                        "scene", scene,
                        "menu", menu,
                        "addresses", router.network().addresses()));
    }

    private Function<RoomScene, String> projector(Visit visit) {
        Page page = visit.page();
        String own = visit.origin();
        return scene -> {
            List<String> known = router.network().addresses();
            String chosen = scene.room().settings().address();
            String server = known.contains(chosen) ? chosen : known.isEmpty() ? own : known.get(0);
            Invitation invitation = invitations.get(new Door(server, scene.code()));
            return Fragments.render(
                    "rooms/projector",
                    Map.of("page", page, "scene", scene, "invitation", invitation, "reachable", !known.isEmpty()));
        };
    }

    private void downloadSheets(Visit visit) {
        RoomScene scene = approved(visit);
        Paper paper = PaperChoice.of(visit);
        Printout pdf = router.heavy(() -> Worksheets.filled(scene.sheets(), paper, visit.language()));
        DownloadNotes.send(visit, pdf, "sheets.pdf", "/rooms/" + scene.code() + "/sheets");
    }

    private RoomScene approved(Visit visit) {
        RoomScene scene = rooms.scene(RoomRoutes.code(visit));
        if (scene.sheets().isEmpty()) {
            throw new BadInputException("There are no sheets to print until the words of a fill-in are approved.");
        }
        return scene;
    }
}
