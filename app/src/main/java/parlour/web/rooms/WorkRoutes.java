package parlour.web.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import parlour.app.Installation;
import parlour.app.Publishing.Published;
import parlour.app.RoomCopies;
import parlour.app.RoomHandIns;
import parlour.app.RoomHandIns.HandedIn;
import parlour.app.RoomRounds;
import parlour.app.RoomScene;
import parlour.app.Rooms;
import parlour.fill.TypedWord;
import parlour.library.Library;
import parlour.room.RoomCode;
import parlour.room.RoomCopy;
import parlour.room.Round;
import parlour.store.StoredRoom;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.text.Zip;
import parlour.web.Links;
import parlour.web.Refusal;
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
    private final List<BiConsumer<Visit, RoomCopy>> listeners;

    WorkRoutes(Installation installation, Rooms rooms, Router router, List<BiConsumer<Visit, RoomCopy>> listeners) {
        this.listeners = listeners;
        this.rooms = rooms;
        this.rounds = new RoomRounds(rooms);
        this.handIns = new RoomHandIns(rooms, installation);
        this.router = router;
    }

    void add() {
        router.post("/join/hand-in", FORM_BYTES, this::handIn);
        router.post("/rooms/send", FORM_BYTES, visit -> {
            requireHost(visit.mayRun("/rooms/" + visit.field("room")));
            send(visit, posted(visit));
        });
        router.hostGet(
                "/rooms/{code}/work/{id}",
                visit -> show(
                        visit,
                        visit.has("saved")
                                ? visit.query("title")
                                : work(visit).copy().title(),
                        ""));
        router.hostGet("/rooms/{code}/work/{id}/download", this::download);
        router.hostPost("/rooms/{code}/work/{id}/save", this::save);
        router.hostPost(
                "/rooms/{code}/work/{id}/play",
                visit -> play(visit, RoomRoutes.code(visit), work(visit).copy()));
        router.hostPost("/rooms/{code}/work/{id}/clear", visit -> {
            rooms.change(RoomRoutes.code(visit), room -> room.clearHandIn(visit.path("id")));
            visit.redirect("/rooms/" + RoomRoutes.code(visit));
        });
    }

    private void handIn(Visit visit) {
        RoomCode code = PlayerRoutes.joined(visit, rooms)
                .orElseThrow(() -> new BadInputException(Message.of("room.hand-in.no-room")));
        RoomCopy copy = posted(visit);
        handIns.take(code, visit.visitor(), copy);
        listeners.forEach(listener -> listener.accept(visit, copy));
        if (visit.wantsJson()) {
            visit.json(Map.of("message", visit.language().say("room.hand-in.done", copy.title())));
        } else {
            visit.redirect("/join/" + code);
        }
    }

    /** Plays the work in the room that this browser is hosting. A host who has none yet is asked which. */
    void send(Visit visit, RoomCopy copy) {
        Optional<RoomCode> chosen = RoomCode.parse(
                        visit.has("room") ? visit.field("room") : visit.cookie(HostPages.HOSTING))
                .filter(code ->
                        visit.mayRun("/rooms/" + code) && rooms.find(code).isPresent());
        List<StoredRoom> open = chosen.isEmpty() && !visit.has("room") && visit.isHost() ? rooms.all() : List.of();
        if (!open.isEmpty()) {
            visit.render("rooms/send", Map.of("rooms", open, "copy", copy));
            return;
        }
        RoomCode code = chosen.orElseGet(rooms::open);
        if (!visit.isHost()) {
            visit.givePass("/rooms/" + code);
        }
        try {
            play(visit, code, copy);
        } catch (BadInputException unplayable) {
            if (chosen.isEmpty()) {
                rooms.close(code);
            }
            throw unplayable;
        }
    }

    /** Starts the game, unless that would end another which the host has not agreed to end. */
    private void play(Visit visit, RoomCode code, RoomCopy copy) {
        RoomScene scene = rooms.scene(code);
        Round running = scene.room().round();
        if (running != null && scene.isMidGame() && !running.copy().equals(visit.field("ending"))) {
            visit.status(409).render("rooms/interrupt", Map.of("code", code, "running", running, "copy", copy));
            return;
        }
        rounds.start(code, scene.room().turn(), copy);
        visit.redirect("/rooms/" + code);
    }

    /** The button that replaces carries the name that was asked about, so that it cannot replace something else. */
    private void save(Visit visit) {
        requireHost(visit.isHost());
        String title = TypedWord.tidy(visit.field("name"));
        try {
            Published saved = handIns.save(work(visit).copy(), title, title.equals(visit.field("replace")));
            String here = "/rooms/" + RoomRoutes.code(visit) + "/work/" + Links.segment(visit.path("id"));
            visit.redirect(Links.of(
                    here,
                    "saved",
                    saved.name(),
                    "title",
                    title,
                    "flawed",
                    saved.warning().isPresent() ? "yes" : ""));
        } catch (AlreadyExistsException taken) {
            show(visit.status(409), title, String.valueOf(taken.getMessage()));
        }
    }

    private void download(Visit visit) {
        RoomCopy copy = work(visit).copy();
        String name = Library.nameFor(copy.title());
        String stem = name.isEmpty() ? "work" : name;
        if (copy instanceof RoomCopy.OfStory story) {
            visit.download(stem + ".zip", "application/zip", zip(story.files()));
        } else if (copy instanceof RoomCopy.OfFillIn fillIn) {
            visit.download(
                    stem + ".txt", "text/plain;charset=utf-8", fillIn.source().getBytes(UTF_8));
        }
    }

    private static byte[] zip(StoryFiles story) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        story.texts().forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        story.media().forEach((name, file) -> files.put(name, file.bytes()));
        return Zip.write(files);
    }

    private void show(Visit visit, String name, String clash) {
        HandedIn work = work(visit);
        List<Diagnostic> mistakes = work.copy() instanceof RoomCopy.OfStory story
                ? router.heavy(() -> Ink.compile(story.files()).errors())
                : List.of();
        Map<String, Object> shown = new HashMap<>(Map.of("code", RoomRoutes.code(visit), "work", work));
        shown.putAll(Map.of("mistakes", mistakes, "name", name, "saved", visit.query("saved"), "clash", clash));
        shown.put("flawed", visit.has("flawed"));
        visit.render("rooms/work", shown);
    }

    private static void requireHost(boolean allowed) {
        if (!allowed) {
            throw new Refusal(401, Message.of("error.host-only"));
        }
    }

    private HandedIn work(Visit visit) {
        return handIns.get(RoomRoutes.code(visit), visit.path("id"));
    }

    private RoomCopy posted(Visit visit) {
        return visit.has("draft")
                ? router.heavy(() -> RoomCopies.of(StoryFiles.parse(visit.field("draft"))))
                : RoomCopies.of(PostedTemplate.read(visit, router));
    }
}
