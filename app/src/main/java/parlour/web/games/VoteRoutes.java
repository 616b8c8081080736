package parlour.web.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.app.Catalogs;
import parlour.app.RoomScene;
import parlour.app.Rooms;
import parlour.games.Catalog;
import parlour.games.Folding;
import parlour.games.Meaning;
import parlour.room.RoomCode;
import parlour.room.ShortlistRound;
import parlour.room.ShortlistRound.Nominee;
import parlour.text.BadInputException;
import parlour.text.Printable;
import parlour.web.Router;
import parlour.web.Routes;
import parlour.web.Visit;

/** The host's page at {@code /games/vote}, which sends the best of a search to a room for a vote. */
final class VoteRoutes implements Routes {
    private static final int OFFERED = 20;
    private static final int TICKED = 6;
    private static final int LONGEST_TEXT = 100;

    private final Catalogs catalogs;
    private final Rooms rooms;

    VoteRoutes(Catalogs catalogs, Rooms rooms) {
        this.catalogs = catalogs;
        this.rooms = rooms;
    }

    @Override
    public void addTo(Router router) {
        router.hostGet("/games/vote", this::offer);
        router.hostPost("/games/vote", this::send);
    }

    private void offer(Visit visit) {
        Catalog catalog = catalogs.searchable(true).catalog();
        Finder finder = new Finder(catalog, Address.of(visit));
        List<Nominee> games = Arrays.stream(new Results(catalog, finder.address(), finder.query(), 1, 0, 0)
                        .answer()
                        .first(OFFERED))
                .mapToObj(game -> new Nominee(
                        catalog.name(game), fact(catalog, Meaning.PLAYERS, game), fact(catalog, Meaning.MINUTES, game)))
                .toList();
        show(visit, games, games.subList(0, Math.min(games.size(), TICKED)), "");
    }

    /** The games come back in the form, so the room gets what the host saw even if a list has changed since. */
    private void send(Visit visit) {
        List<Nominee> games = new ArrayList<>();
        List<Nominee> ticked = new ArrayList<>();
        for (int game = 0; game < OFFERED && visit.has("name-" + game); game++) {
            games.add(new Nominee(
                    text(visit, "name-" + game), text(visit, "players-" + game), text(visit, "minutes-" + game)));
            if (visit.fields("game").contains(Integer.toString(game))) {
                ticked.add(games.get(game));
            }
        }
        try {
            visit.redirect("/rooms/" + start(ShortlistRound.of(ticked), visit.field("room")));
        } catch (BadInputException e) {
            show(visit.refusing(e), games, ticked, e.explanation().in(visit.language()));
        }
    }

    /** A room is named with the round that the host saw in it, so that no other game is ended unasked. */
    private RoomCode start(ShortlistRound round, String choice) {
        String[] parts = choice.split(" ", 2);
        RoomCode code =
                choice.equals("new") ? rooms.open() : RoomCode.parse(parts[0]).orElseThrow(Rooms::noSuchRoom);
        RoomScene scene = rooms.scene(code);
        String running = Optional.ofNullable(scene.room().round())
                .map(other -> other.copy())
                .orElse("");
        if (scene.isMidGame() && !running.equals(parts[parts.length - 1])) {
            throw new BadInputException("Room " + code + " has started another game. Choose it again to end that one.");
        }
        rooms.change(code, room -> room.expecting(scene.room().turn()).moveTo(round));
        return code;
    }

    private void show(Visit visit, List<Nominee> games, List<Nominee> ticked, String problem) {
        List<RoomScene> open =
                rooms.all().stream().map(room -> rooms.scene(room.code())).toList();
        visit.render("games/vote", Map.of("games", games, "ticked", ticked, "rooms", open, "problem", problem));
    }

    private static String fact(Catalog catalog, Meaning meaning, int game) {
        return catalog.fact(meaning).map(column -> column.text(game)).orElse("");
    }

    private static String text(Visit visit, String field) {
        return Printable.shortened(Folding.tidy(visit.field(field)), LONGEST_TEXT);
    }
}
