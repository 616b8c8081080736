package parlour.web.rooms;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import parlour.app.Installation;
import parlour.app.RoomCopies;
import parlour.app.RoomRounds;
import parlour.app.Rooms;
import parlour.room.RoomCode;
import parlour.room.Settings;
import parlour.room.ShortlistRound;
import parlour.story.play.Answer;
import parlour.story.play.Game;
import parlour.text.BadInputException;
import parlour.web.Router;
import parlour.web.Visit;

/** The buttons of the host's controls. */
final class HostActions {
    private final Installation installation;
    private final Rooms rooms;
    private final RoomRounds rounds;
    private final Router router;

    HostActions(Installation installation, Rooms rooms, Router router) {
        this.installation = installation;
        this.rooms = rooms;
        this.rounds = new RoomRounds(rooms);
        this.router = router;
    }

    void add() {
        action("start", this::start);
        action(
                "end",
                (code, visit) ->
                        rooms.change(code, room -> room.expecting(turn(visit)).moveTo(null)));
        addDoor();
        addFillIn();
        addStory();
        addShortlist();
    }

    private void addDoor() {
        action("lock", (code, visit) -> set(code, old -> old.withLocked(isOn(visit))));
        action("filter", (code, visit) -> set(code, old -> old.withFiltered(isOn(visit))));
        action("address", this::chooseAddress);
        action("remove", (code, visit) -> rooms.remove(code, visit.number("player")));
        action("put-back", (code, visit) -> rooms.putBack(code, visit.number("player")));
        action("names", (code, visit) -> set(code, old -> old.withHandsOutNames(isOn(visit))));
        action("rename", this::rename);
        router.hostPost("/rooms/{code}/close", visit -> {
            rooms.close(RoomRoutes.code(visit));
            visit.redirect("/rooms");
        });
    }

    private void addFillIn() {
        action(
                "reject",
                (code, visit) -> rounds.mendWords(
                        code, turn(visit), round -> round.reject(visit.number("slot"), visit.field("word"))));
        action(
                "supply",
                (code, visit) -> rounds.mendWords(
                        code, turn(visit), round -> round.supply(visit.number("slot"), visit.field("word"))));
        action(
                "fill-missing",
                (code, visit) -> rounds.fillMissing(
                        code, turn(visit), installation.templates().dictionary()));
        action(
                "answers",
                (code, visit) -> rooms.change(
                        code,
                        room -> room.expecting(turn(visit)).moveTo(room.cloze().close())));
        action("approve", (code, visit) -> rounds.approve(code, turn(visit), visit.number("seen")));
        action(
                "show",
                (code, visit) ->
                        rooms.change(code, room -> room.expecting(turn(visit)).show(visit.number("lines"))));
    }

    private void addStory() {
        action("timer", (code, visit) -> rounds.timeVotes(code, turn(visit), visit.number("seconds")));
        action("close-vote", (code, visit) -> rounds.closeVote(code, turn(visit)));
        action("choose", (code, visit) -> rounds.move(code, turn(visit), game -> answer(game, visit.field("option"))));
        action("type", (code, visit) -> rounds.move(code, turn(visit), game -> answer(game, visit.field("text"))));
        action("undo", (code, visit) -> rounds.move(code, turn(visit), Game::undo));
        action("restart", (code, visit) -> rounds.move(code, turn(visit), Game::restart));
    }

    private void addShortlist() {
        settle("shortlist-close", (round, visit) -> round.close());
        settle("shortlist-choose", (round, visit) -> round.choose(visit.number("option")));
        settle("shortlist-reopen", (round, visit) -> round.reopen());
    }

    private void settle(String name, BiFunction<ShortlistRound, Visit, ShortlistRound> change) {
        action(
                name,
                (code, visit) -> rooms.change(
                        code, room -> room.expecting(turn(visit)).moveTo(change.apply(room.shortlist(), visit))));
    }

    private void start(RoomCode code, Visit visit) {
        int turn = turn(visit);
        if (visit.has("story")) {
            rounds.start(
                    code, turn, installation.stories().get(visit.field("story")).orThrow());
        } else {
            rounds.start(
                    code,
                    turn,
                    RoomCopies.of(installation
                            .templates()
                            .get(visit.field("template"))
                            .template()));
        }
    }

    private static Game answer(Game game, String typed) {
        Answer answer = Answer.to(game.current().prompt(), typed);
        if (answer instanceof Answer.Refused refused) {
            throw new BadInputException(refused.message());
        }
        return game.after(answer);
    }

    private void rename(RoomCode code, Visit visit) {
        int player = visit.number("player");
        if (visit.has("hide")) {
            rooms.hideName(code, player, visit.field("was"), visit.language());
        } else {
            rooms.change(code, room -> room.rename(player, visit.field("was"), visit.field("nickname")));
        }
    }

    private void chooseAddress(RoomCode code, Visit visit) {
        String address = visit.field("address");
        if (!router.network().addresses().contains(address)) {
            throw new BadInputException("This computer does not have that address now. Reload the page.");
        }
        set(code, old -> old.withAddress(address));
    }

    private void set(RoomCode code, UnaryOperator<Settings> change) {
        rooms.change(code, room -> room.set(change));
    }

    private void action(String name, BiConsumer<RoomCode, Visit> change) {
        router.hostPost("/rooms/{code}/" + name, visit -> {
            RoomCode code = RoomRoutes.code(visit);
            RoomRoutes.change(visit, "/rooms/" + code, () -> change.accept(code, visit));
        });
    }

    private static int turn(Visit visit) {
        return visit.number("turn");
    }

    private static boolean isOn(Visit visit) {
        return visit.field("on").equals("true");
    }
}
