package parlour.store;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import parlour.room.FillRound;
import parlour.room.Room;
import parlour.room.Round;
import parlour.room.Script;
import parlour.room.StoryRound;

/** Rooms and scripts as versioned JSON. The names of their records' components are the names in the format. */
final class RoomFormat {
    private static final int FORMAT = 1;

    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .addMixIn(Round.class, RoundKinds.class)
            .build();

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = FillRound.class, name = "fill"),
        @JsonSubTypes.Type(value = StoryRound.class, name = "story")
    })
    private interface RoundKinds {}

    record SavedRoom(int format, Room room) {}

    record SavedScript(int format, Script script) {}

    private RoomFormat() {}

    static String write(Room room) {
        return toJson(new SavedRoom(FORMAT, room));
    }

    static String write(Script script) {
        return toJson(new SavedScript(FORMAT, script));
    }

    static Room readRoom(String json) {
        return fromJson(json, SavedRoom.class).room();
    }

    static Script readScript(String json) {
        return fromJson(json, SavedScript.class).script();
    }

    private static String toJson(Object saved) {
        try {
            return JSON.writeValueAsString(saved);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("Cannot write a room", e);
        }
    }

    private static <T> T fromJson(String json, Class<T> type) {
        if (!json.startsWith("{\"format\":" + FORMAT + ",")) {
            throw new IllegalStateException("A room is not in format " + FORMAT + ". Did a newer Parlour save it?");
        }
        try {
            return JSON.readValue(json, type);
        } catch (JsonProcessingException e) {
            // Jackson's message would quote the players' words, and this one goes to the log.
            throw new IllegalStateException(
                    "A saved room is damaged: " + e.getClass().getSimpleName());
        }
    }
}
