package parlour.store;

import static parlour.store.RoomFormat.each;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.fill.cloze.ClozeAttempt;
import parlour.fill.cloze.ClozeReport;
import parlour.room.Ballot;
import parlour.room.ClozeRound;
import parlour.room.FillRound;
import parlour.room.Reveal;
import parlour.room.Round;
import parlour.room.ShortlistRound;
import parlour.room.Slot;
import parlour.room.StoryRound;
import parlour.text.Json;

/** The round in a stored room. Each kind of round has a {@code kind}, and a pair of methods here. */
final class RoundFormat {
    private RoundFormat() {}

    static Object write(Round round) {
        Map<String, @Nullable Object> json = Json.object("script", round.copy(), "title", round.title());
        if (round instanceof FillRound fill) {
            add(json, fill);
        } else if (round instanceof ClozeRound cloze) {
            add(json, cloze);
        } else if (round instanceof ShortlistRound shortlist) {
            add(json, shortlist);
        } else {
            add(json, (StoryRound) round);
        }
        return json;
    }

    static Round read(Json json) {
        String copy = json.get("script").text();
        String title = json.get("title").text();
        return switch (json.get("kind").text()) {
            case "fill" -> fill(copy, title, json);
            case "cloze" -> cloze(copy, title, json);
            case "shortlist" -> shortlist(copy, json);
            case "story" -> story(copy, title, json);
            default -> throw new IllegalStateException("A round is of no known kind. Did a newer Parlour save it?");
        };
    }

    private static void add(Map<String, @Nullable Object> json, FillRound round) {
        Reveal reveal = round.reveal();
        json.put("kind", "fill");
        json.put("questions", round.questions());
        json.put("slots", each(round.slots(), RoundFormat::writeSlot));
        json.put("given", round.given());
        json.put(
                "reveal", Json.object("lines", reveal.lines(), "shown", reveal.shown(), "approved", reveal.approved()));
    }

    private static FillRound fill(String copy, String title, Json json) {
        Json reveal = json.get("reveal");
        return new FillRound(
                copy,
                title,
                json.get("questions").intValue(),
                each(json.get("slots").items(), RoundFormat::slot),
                json.get("given").intValue(),
                new Reveal(
                        each(reveal.get("lines").items(), Json::intValue),
                        reveal.get("shown").intValue(),
                        reveal.get("approved").isTrue()));
    }

    private static Object writeSlot(Slot slot) {
        return Json.object("player", slot.player(), "word", slot.word(), "by", slot.by(), "rejected", slot.rejected());
    }

    private static Slot slot(Json json) {
        return new Slot(
                json.get("player").intValue(),
                json.get("word").text(),
                json.get("by").text(),
                json.get("rejected").text());
    }

    private static void add(Map<String, @Nullable Object> json, ClozeRound round) {
        Map<Integer, Object> entrants = new HashMap<>();
        round.entrants()
                .forEach((player, entrant) -> entrants.put(
                        player,
                        Json.object(
                                "nickname",
                                entrant.name(),
                                "attempt",
                                new Json.Verbatim(entrant.attempt().write()))));
        json.put("kind", "cloze");
        json.put("entrants", RoomFormat.writeNumbered(entrants));
        json.put("closed", round.closed());
    }

    private static ClozeRound cloze(String copy, String title, Json json) {
        Map<Integer, ClozeReport.Entrant> entrants = RoomFormat.readNumbered(
                json.get("entrants"),
                entrant -> new ClozeReport.Entrant(
                        entrant.get("nickname").text(), ClozeAttempt.read(entrant.get("attempt"))));
        return new ClozeRound(copy, title, entrants, json.get("closed").isTrue());
    }

    private static void add(Map<String, @Nullable Object> json, StoryRound round) {
        json.put("kind", "story");
        json.put("pictures", round.pictures());
        json.put("journal", round.journal());
        json.put("ballot", writeBallot(round.ballot()));
    }

    private static StoryRound story(String copy, String title, Json json) {
        return new StoryRound(
                copy, title, json.get("pictures").text(), json.get("journal").text(), ballot(json.get("ballot")));
    }

    private static void add(Map<String, @Nullable Object> json, ShortlistRound round) {
        json.put("kind", "shortlist");
        json.put(
                "games",
                each(
                        round.games(),
                        game -> Json.object(
                                "name", game.name(), "players", game.players(), "minutes", game.minutes())));
        json.put("ballot", writeBallot(round.ballot()));
        json.put("chosen", round.chosen());
    }

    private static ShortlistRound shortlist(String copy, Json json) {
        return new ShortlistRound(
                copy,
                each(
                        json.get("games").items(),
                        game -> new ShortlistRound.Nominee(
                                game.get("name").text(),
                                game.get("players").text(),
                                game.get("minutes").text())),
                ballot(json.get("ballot")),
                json.get("chosen").intValue());
    }

    private static Object writeBallot(Ballot ballot) {
        Map<String, @Nullable Object> json = Json.object("options", ballot.options());
        json.put("votes", RoomFormat.writeNumbered(ballot.votes()));
        json.put("deadline", ballot.deadline());
        json.put("closed", ballot.closed());
        return json;
    }

    private static Ballot ballot(Json json) {
        return new Ballot(
                json.get("options").intValue(),
                RoomFormat.readNumbered(json.get("votes"), Json::intValue),
                json.get("deadline").longValue(),
                json.get("closed").isTrue());
    }
}
