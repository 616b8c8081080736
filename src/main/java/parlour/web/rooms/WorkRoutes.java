package parlour.web.rooms;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import parlour.app.Installation;
import parlour.app.RoomHandIns;
import parlour.app.RoomHandIns.Work;
import parlour.app.RoomRounds;
import parlour.app.RoomScripts;
import parlour.app.Rooms;
import parlour.fill.read.TemplateReader;
import parlour.library.Library;
import parlour.room.HandIns;
import parlour.room.RoomCode;
import parlour.room.Script;
import parlour.store.StoredRoom;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.web.Router;
import parlour.web.Visit;

/** Brings work from the workshop and the fill-in maker into a room: handed in by a pupil, or sent by the host. */
final class WorkRoutes {
    /** A form spells each byte with up to three, and a line end with six. */
    private static final int HAND_IN_FORM = 6 * HandIns.SIZE_LIMIT;

    private static final int SEND_FORM = 24 << 20;

    private final Rooms rooms;
    private final RoomRounds rounds;
    private final RoomHandIns handIns;
    private final Router router;

    WorkRoutes(Installation installation, Rooms rooms, Router router) {
        this.rooms = rooms;
        this.rounds = new RoomRounds(rooms);
        this.handIns = new RoomHandIns(rooms, installation.library());
        this.router = router;
    }

    void add() {
        router.post("/join/hand-in", HAND_IN_FORM, this::handIn);
        router.hostPost("/rooms/send", SEND_FORM, this::send);
        router.hostGet("/rooms/{code}/work/{id}", visit -> show(visit, Library.nameFor(work(visit).script().title()), "", ""));
        router.hostPost("/rooms/{code}/work/{id}/save", this::save);
        router.hostPost("/rooms/{code}/work/{id}/play", visit -> {
            rounds.start(RoomRoutes.code(visit), OptionalInt.empty(), work(visit).script(), "");
            visit.redirect("/rooms/" + RoomRoutes.code(visit));
        });
        router.hostPost("/rooms/{code}/work/{id}/clear", visit -> {
            rooms.change(RoomRoutes.code(visit), room -> room.clearHandIn(visit.path("id")));
            visit.redirect("/rooms/" + RoomRoutes.code(visit));
        });
    }

    private void handIn(Visit visit) {
        RoomCode code = PlayerRoutes.joined(visit, rooms)
                .orElseThrow(() -> new BadInputException(
                        "You are not in a room. Join one under Rooms, then come back and hand this in."));
        handIns.take(code, visit.visitor(), posted(visit));
        visit.redirect("/join/" + code);
    }

    /** Plays the work in the room that this browser is hosting. A host who has none yet is asked which. */
    private void send(Visit visit) {
        Script script = posted(visit);
        Optional<RoomCode> chosen = RoomCode.parse(visit.has("room") ? visit.field("room") : visit.cookie(HostPages.HOSTING))
                .filter(code -> rooms.find(code).isPresent());
        List<StoredRoom> open = chosen.isEmpty() && !visit.has("room") ? rooms.all() : List.of();
        if (!open.isEmpty()) {
            visit.render("rooms/send", Map.of("rooms", open, "script", script));
            return;
        }
        RoomCode code = chosen.orElseGet(rooms::open);
        try {
            rounds.start(code, OptionalInt.empty(), script, "");
        } catch (BadInputException unplayable) {
            if (chosen.isEmpty()) {
                rooms.close(code);
            }
            throw unplayable;
        }
        visit.redirect("/rooms/" + code);
    }

    private void save(Visit visit) {
        String name = visit.field("name");
        try {
            String saved = handIns.save(work(visit).script(), name, visit.has("replace")).name();
            show(visit, saved, saved, "");
        } catch (AlreadyExistsException taken) {
            show(visit.status(409), name, "", String.valueOf(taken.getMessage()));
        }
    }

    private void show(Visit visit, String name, String saved, String clash) {
        visit.render("rooms/work", Map.of("code", RoomRoutes.code(visit), "work", work(visit), "name", name, "saved", saved, "clash", clash));
    }

    private Work work(Visit visit) {
        return handIns.get(RoomRoutes.code(visit), visit.path("id"));
    }

    private Script posted(Visit visit) {
        String source = visit.field("source");
        if (source.isBlank()) {
            throw new BadInputException("There is nothing written yet.");
        }
        return visit.query("kind").equals("story")
                ? router.heavy(() -> RoomScripts.ofDraft(Map.of("story.ink", source)))
                : RoomScripts.of(TemplateReader.readOne(source));
    }
}
