package parlour.web.rooms;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.app.Installation;
import parlour.app.RoomHandIns;
import parlour.app.RoomHandIns.Work;
import parlour.app.RoomRounds;
import parlour.app.RoomScene;
import parlour.app.RoomScripts;
import parlour.app.Rooms;
import parlour.fill.TypedWord;
import parlour.room.RoomCode;
import parlour.room.Round;
import parlour.room.Script;
import parlour.store.StoredRoom;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.web.Router;
import parlour.web.Visit;
import parlour.web.fill.PostedTemplate;

/** Brings work from the workshop and the fill-in maker into a room: handed in by a pupil, or sent by the host. */
final class WorkRoutes {
    private static final int FORM_BYTES = Math.max(StoryLimits.FORM_BYTES, PostedTemplate.FORM_BYTES);

    private final Rooms rooms;
    private final RoomRounds rounds;
    private final RoomHandIns handIns;
    private final Router router;

    WorkRoutes(Installation installation, Rooms rooms, Router router) {
        this.rooms = rooms;
        this.rounds = new RoomRounds(rooms);
        this.handIns = new RoomHandIns(rooms, installation);
        this.router = router;
    }

    void add() {
        router.post("/join/hand-in", FORM_BYTES, this::handIn);
        router.hostPost("/rooms/send", FORM_BYTES, this::send);
        router.hostGet(
                "/rooms/{code}/work/{id}",
                visit -> show(visit, work(visit).script().title(), "", ""));
        router.hostPost("/rooms/{code}/work/{id}/save", this::save);
        router.hostPost(
                "/rooms/{code}/work/{id}/play",
                visit -> play(visit, RoomRoutes.code(visit), work(visit).script()));
        router.hostPost("/rooms/{code}/work/{id}/clear", visit -> {
            rooms.change(RoomRoutes.code(visit), room -> room.clearHandIn(visit.path("id")));
            visit.redirect("/rooms/" + RoomRoutes.code(visit));
        });
    }

    private void handIn(Visit visit) {
        RoomCode code = PlayerRoutes.joined(visit, rooms)
                .orElseThrow(() -> new BadInputException(
                        "You are not in a room. Join one under Rooms, then come back to hand this in."));
        Script script = posted(visit);
        handIns.take(code, visit.visitor(), script);
        if (visit.wantsJson()) {
            visit.json(Map.of(
                    "message", "You handed in “" + script.title() + "”. Handing in that title again replaces it."));
        } else {
            visit.redirect("/join/" + code);
        }
    }

    /** Plays the work in the room that this browser is hosting. A host who has none yet is asked which. */
    private void send(Visit visit) {
        Script script = posted(visit);
        Optional<RoomCode> chosen = RoomCode.parse(
                        visit.has("room") ? visit.field("room") : visit.cookie(HostPages.HOSTING))
                .filter(code -> rooms.find(code).isPresent());
        List<StoredRoom> open = chosen.isEmpty() && !visit.has("room") ? rooms.all() : List.of();
        if (!open.isEmpty()) {
            visit.render("rooms/send", Map.of("rooms", open, "script", script));
            return;
        }
        RoomCode code = chosen.orElseGet(rooms::open);
        try {
            play(visit, code, script);
        } catch (BadInputException unplayable) {
            if (chosen.isEmpty()) {
                rooms.close(code);
            }
            throw unplayable;
        }
    }

    /** Starts the game, unless that would end another which the host has not agreed to end. */
    private void play(Visit visit, RoomCode code, Script script) {
        RoomScene scene = rooms.scene(code);
        Round running = scene.room().round();
        if (running != null && scene.isMidGame() && !running.script().equals(visit.field("ending"))) {
            visit.status(409).render("rooms/interrupt", Map.of("code", code, "running", running, "script", script));
            return;
        }
        rounds.start(code, scene.room().turn(), script, "");
        visit.redirect("/rooms/" + code);
    }

    private void save(Visit visit) {
        String name = TypedWord.tidy(visit.field("name"));
        try {
            String saved = handIns.save(work(visit).script(), name, visit.has("replace"));
            show(visit, name, saved, "");
        } catch (AlreadyExistsException taken) {
            show(visit.status(409), name, "", String.valueOf(taken.getMessage()));
        }
    }

    private void show(Visit visit, String name, String saved, String clash) {
        visit.render(
                "rooms/work",
                Map.of(
                        "code",
                        RoomRoutes.code(visit),
                        "work",
                        work(visit),
                        "name",
                        name,
                        "saved",
                        saved,
                        "clash",
                        clash));
    }

    private Work work(Visit visit) {
        return handIns.get(RoomRoutes.code(visit), visit.path("id"));
    }

    private Script posted(Visit visit) {
        return visit.has("draft")
                ? router.heavy(() -> RoomScripts.of(StoryFiles.parse(visit.field("draft"))))
                : RoomScripts.of(PostedTemplate.read(visit, router));
    }
}
