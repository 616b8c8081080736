package parlour.web.rooms;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.app.RoomRounds;
import parlour.app.RoomScene;
import parlour.app.Rooms;
import parlour.classes.PupilCode;
import parlour.room.Newcomer;
import parlour.room.Room;
import parlour.room.RoomCode;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.web.Fragments;
import parlour.web.Member;
import parlour.web.Page;
import parlour.web.RateLimit;
import parlour.web.Router;
import parlour.web.Visit;

/** What a phone does: join, answer, vote and finish. Only the join form tells a stranger whether a code is real. */
final class PlayerRoutes {
    /** The cookie that names the room that this browser last joined. */
    static final String ROOM = "room";

    private static final int WRONG_CODES_A_BROWSER = 10;
    private static final int WRONG_CODES_AN_ADDRESS = 300;

    private final Rooms rooms;
    private final RoomRounds rounds;
    private final Screens screens;
    private final Router router;
    private final RateLimit browsers;
    private final RateLimit addresses;

    PlayerRoutes(Rooms rooms, Screens screens, Router router) {
        this.rooms = rooms;
        this.rounds = new RoomRounds(rooms);
        this.screens = screens;
        this.router = router;
        browsers = router.limit(WRONG_CODES_A_BROWSER);
        addresses = router.limit(WRONG_CODES_AN_ADDRESS);
    }

    void add() {
        router.get("/join", this::welcome);
        router.post("/join", this::join);
        router.onFinish(this::leave);
        router.get("/join/{code}", this::enter);
        router.get("/join/{code}/events", visit -> screens.open(visit, RoomRoutes.code(visit), phone(visit)));
        router.post(
                "/join/{code}/answer",
                visit -> play(
                        visit,
                        code -> rounds.answer(
                                code,
                                visit.number("turn"),
                                visit.visitor(),
                                visit.number("slot"),
                                visit.field("word"))));
        router.post(
                "/join/{code}/gaps",
                visit -> play(visit, code -> rounds.mark(code, visit.number("turn"), visit.visitor(), visit::field)));
        router.post(
                "/join/{code}/vote",
                visit -> play(
                        visit,
                        code -> rounds.vote(code, visit.number("turn"), visit.visitor(), visit.number("option"))));
    }

    /** The room that this browser last joined, if it is still in it. */
    static Optional<RoomCode> joined(Visit visit, Rooms rooms) {
        return RoomCode.parse(visit.cookie(ROOM)).filter(code -> isIn(visit, rooms.find(code)));
    }

    private void welcome(Visit visit) {
        showForm(visit, "", Optional.empty(), "");
    }

    private void enter(Visit visit) {
        RoomCode code;
        try {
            code = lookUp(visit, visit.path("code"));
        } catch (NotFoundException wrong) {
            showForm(
                    visit.status(404), "", Optional.empty(), wrong.explanation().in(visit.language()));
            return;
        }
        RoomScene scene = rooms.scene(code);
        Optional<String> view =
                isIn(visit, Optional.of(scene.room())) ? phone(visit).apply(scene) : Optional.empty();
        if (view.isPresent()) {
            visit.remember(ROOM, code.letters());
            visit.render("rooms/phonePage", Map.of("scene", scene, "view", view.get()));
        } else {
            showForm(visit, code.letters(), Optional.of(scene.room()), "");
        }
    }

    private void join(Visit visit) {
        // Whatever address the projector shows, the code on a card must work there.
        if (PupilCode.parse(visit.field("code")).isPresent()) {
            visit.repost("/me");
            return;
        }
        try {
            RoomCode code = lookUp(visit, visit.field("code"));
            Optional<String> name = visit.member().map(Member::name);
            rooms.join(
                    code,
                    new Newcomer(
                            visit.visitor(), name.orElse(visit.field("nickname")), name.isPresent(), visit.language()));
            visit.remember(ROOM, code.letters());
            visit.redirect("/join/" + code);
        } catch (BadInputException refused) {
            showForm(
                    visit.refusing(refused),
                    visit.field("code"),
                    Optional.empty(),
                    refused.explanation().in(visit.language()));
        }
    }

    private void leave(Visit visit) {
        RoomCode.parse(visit.cookie(ROOM)).ifPresent(code -> rooms.leave(code, visit.visitor()));
        visit.remember(ROOM, "");
    }

    private void play(Visit visit, Consumer<RoomCode> move) {
        RoomCode code = RoomRoutes.code(visit);
        if (!isIn(visit, rooms.find(code))) {
            throw new NotFoundException(Message.of("room.not-in"));
        }
        RoomRoutes.change(visit, "/join/" + code, () -> move.accept(code));
    }

    /** Finds the room for a code. Past the limit on wrong codes a right one is refused too, or guessing would go on. */
    private RoomCode lookUp(Visit visit, String typed) {
        Optional<RoomCode> code = RoomCode.parse(typed);
        Optional<Room> room = code.flatMap(rooms::find);
        if (!isIn(visit, room)) {
            browsers.require(visit.visitor());
            addresses.require(visit.address());
        }
        if (room.isEmpty()) {
            browsers.spend(visit.visitor());
            addresses.spend(visit.address());
            throw Rooms.noSuchRoom();
        }
        return code.orElseThrow();
    }

    /**
     * Shows the form for joining.
     *
     * @param known the room, if this visitor has shown that they know its code
     */
    private void showForm(Visit visit, String code, Optional<Room> known, String problem) {
        String back = joined(visit, rooms).map(RoomCode::letters).orElse("");
        boolean handsOut = known.filter(room -> room.settings().handsOutNames()).isPresent();
        String nickname = visit.field("nickname");
        visit.render(
                "rooms/join",
                Map.of("code", code, "nickname", nickname, "problem", problem, "back", back, "handsOut", handsOut));
    }

    /** Someone who was removed goes on watching, and so comes back by themselves if the host undoes it. */
    private static Function<RoomScene, Optional<String>> phone(Visit visit) {
        Page page = visit.page();
        String visitor = visit.visitor();
        return scene -> scene.room().roster().hasRemoved(visitor)
                ? Optional.of(Screens.farewell(page))
                : scene.room()
                        .roster()
                        .at(visitor)
                        .map(me -> Fragments.render("rooms/phone", Map.of("page", page, "scene", scene, "me", me)));
    }

    private static boolean isIn(Visit visit, Optional<Room> room) {
        return room.flatMap(found -> found.roster().at(visit.visitor())).isPresent();
    }
}
