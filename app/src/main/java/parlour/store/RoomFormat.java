package parlour.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.room.HandIns;
import parlour.room.HandIns.HandIn;
import parlour.room.Player;
import parlour.room.Removal;
import parlour.room.Room;
import parlour.room.RoomCopy;
import parlour.room.Roster;
import parlour.room.Settings;
import parlour.story.files.StoryFiles;
import parlour.text.Json;
import parlour.text.MalformedJsonException;

/**
 * Rooms and their copies as versioned JSON; {@link RoundFormat} has the rounds. Format 1 lacks {@code handsOutNames}
 * and {@code removed}, and has a copy's text by file name in {@code files}, with no pictures or sound.
 */
final class RoomFormat {
    private static final int FORMAT = 2;
    private static final String FILL = "FILL";
    private static final String STORY = "STORY";

    private RoomFormat() {}

    static String write(Room room) {
        Map<String, @Nullable Object> state = Json.object("settings", write(room.settings()));
        state.put("roster", write(room.roster()));
        state.put("handIns", Json.object("all", each(room.handIns().all(), RoomFormat::write)));
        state.put("turn", room.turn());
        state.put("round", room.round() == null ? null : RoundFormat.write(room.round()));
        return Json.write(Json.object("format", FORMAT, "room", state));
    }

    static Room readRoom(String json) {
        Json room = open(json, "room");
        return new Room(
                settings(room.get("settings")),
                roster(room.get("roster")),
                new HandIns(each(room.get("handIns").get("all").items(), RoomFormat::handIn)),
                room.get("turn").intValue(),
                room.get("round").isObject() ? RoundFormat.read(room.get("round")) : null);
    }

    static String write(RoomCopy copy) {
        Map<String, @Nullable Object> body = Json.object("id", copy.id(), "kind", write(copy.kind()));
        body.put("title", copy.title());
        if (copy instanceof RoomCopy.OfStory story) {
            body.put("story", story.files().described());
        } else if (copy instanceof RoomCopy.OfFillIn fillIn) {
            body.put("source", fillIn.source());
        }
        return narrow(Json.object("format", FORMAT, "script", body));
    }

    /** JSON with whatever is past Latin-1 escaped, since one curly quote would double the memory for all its pictures. */
    private static String narrow(Object value) {
        List<String> pieces = new ArrayList<>();
        try {
            Json.write(value, piece -> {
                StringBuilder narrow = new StringBuilder(piece.length());
                for (int at = 0; at < piece.length(); at++) {
                    char sign = piece.charAt(at);
                    if (sign <= 0xFF) {
                        narrow.append(sign);
                    } else {
                        narrow.append("\\u").append(HexFormat.of().toHexDigits(sign));
                    }
                }
                pieces.add(narrow.toString());
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return String.join("", pieces);
    }

    static RoomCopy readCopy(String json) {
        Json copy = open(json, "script");
        String id = copy.get("id").text();
        String title = copy.get("title").text();
        Map<String, String> files = new LinkedHashMap<>();
        copy.get("files").fields().forEach((name, text) -> files.put(name, text.text()));
        if (kind(copy) == RoomCopy.Kind.FILL) {
            return new RoomCopy.OfFillIn(id, title, copy.get("source").text(String.join("", files.values())));
        }
        return new RoomCopy.OfStory(
                id,
                title,
                files.isEmpty() ? StoryFiles.parseStored(copy.get("story").toString()) : StoryFiles.of(files));
    }

    /** A list with each item converted. */
    static <A, B> List<B> each(List<A> items, Function<A, B> convert) {
        return items.stream().map(convert).toList();
    }

    /** A map as a JSON object, whose names are numbers. */
    static Map<String, Object> writeNumbered(Map<Integer, ?> values) {
        Map<String, Object> fields = new LinkedHashMap<>();
        new TreeMap<>(values).forEach((number, value) -> fields.put(number.toString(), value));
        return fields;
    }

    static <T> Map<Integer, T> readNumbered(Json object, Function<Json, T> read) {
        Map<Integer, T> values = new TreeMap<>();
        object.fields().forEach((number, value) -> values.put(Integer.valueOf(number), read.apply(value)));
        return values;
    }

    private static Object write(Settings settings) {
        Map<String, @Nullable Object> json = Json.object("locked", settings.locked(), "filtered", settings.filtered());
        json.put("handsOutNames", settings.handsOutNames());
        json.put("voteSeconds", settings.voteSeconds());
        json.put("address", settings.address());
        return json;
    }

    private static Settings settings(Json json) {
        return new Settings(
                json.get("locked").isTrue(),
                json.get("filtered").isTrue(),
                json.get("handsOutNames").isTrue(),
                json.get("voteSeconds").intValue(),
                json.get("address").text());
    }

    private static Object write(Roster roster) {
        Map<String, @Nullable Object> json = Json.object("players", each(roster.players(), RoomFormat::write));
        json.put("joined", roster.joined());
        json.put("removed", each(roster.removed(), RoomFormat::write));
        return json;
    }

    private static Roster roster(Json json) {
        return new Roster(
                each(json.get("players").items(), RoomFormat::player),
                json.get("joined").intValue(),
                each(json.get("removed").items(), RoomFormat::removal));
    }

    private static Object write(Player player) {
        return Json.object("id", player.id(), "visitor", player.visitor(), "nickname", player.nickname());
    }

    private static Player player(Json json) {
        return new Player(
                json.get("id").intValue(),
                json.get("visitor").text(),
                json.get("nickname").text());
    }

    private static Object write(Removal removal) {
        Map<String, @Nullable Object> json = Json.object("player", write(removal.player()), "turn", removal.turn());
        json.put("round", removal.round());
        json.put("words", writeNumbered(removal.words()));
        json.put("vote", removal.vote());
        return json;
    }

    private static Removal removal(Json json) {
        return new Removal(
                player(json.get("player")),
                json.get("turn").intValue(),
                json.get("round").text(),
                readNumbered(json.get("words"), Json::text),
                json.get("vote").intValue());
    }

    private static Object write(HandIn piece) {
        Map<String, @Nullable Object> json = Json.object("script", piece.copy(), "kind", write(piece.kind()));
        json.putAll(Json.object("title", piece.title(), "player", piece.player()));
        json.putAll(Json.object("nickname", piece.nickname(), "bytes", piece.bytes()));
        return json;
    }

    private static HandIn handIn(Json json) {
        return new HandIn(
                json.get("script").text(),
                kind(json),
                json.get("title").text(),
                json.get("player").intValue(),
                json.get("nickname").text(),
                json.get("bytes").longValue());
    }

    private static String write(RoomCopy.Kind kind) {
        return kind == RoomCopy.Kind.FILL ? FILL : STORY;
    }

    private static RoomCopy.Kind kind(Json json) {
        return json.get("kind").text().equals(FILL) ? RoomCopy.Kind.FILL : RoomCopy.Kind.STORY;
    }

    private static Json open(String json, String part) {
        Json saved;
        try {
            saved = Json.parse(json);
        } catch (MalformedJsonException e) {
            // Its message may quote the players' words.
            throw new IllegalStateException("A saved room is damaged");
        }
        int format = saved.get("format").intValue();
        if (format < 1 || format > FORMAT || !saved.get(part).isObject()) {
            throw new IllegalStateException("A room is not in format " + FORMAT + ". Did a newer Parlour save it?");
        }
        return saved.get(part);
    }
}
