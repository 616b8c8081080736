package parlour.app;

import java.nio.charset.StandardCharsets;
import parlour.library.Entry;
import parlour.library.Library;
import parlour.library.Shelf;
import parlour.room.HandIns.HandIn;
import parlour.room.RoomCode;
import parlour.room.Script;
import parlour.text.NotFoundException;

/** Takes pupils' work into a room, and from there into the library. */
public final class RoomHandIns {
    /** A piece of work, and who handed it in. */
    public record Work(HandIn label, Script script) {}

    private final Rooms rooms;
    private final Library library;

    public RoomHandIns(Rooms rooms, Library library) {
        this.rooms = rooms;
        this.library = library;
    }

    /** Takes a player's work under their nickname. */
    public void take(RoomCode code, String visitor, Script script) {
        rooms.change(code, script, room -> room.handIn(visitor, script));
    }

    /** A piece that was handed in to this room. */
    public Work get(RoomCode code, String id) {
        HandIn label = rooms.find(code)
                .flatMap(room -> room.handIns().find(id))
                .orElseThrow(() -> new NotFoundException("That work has been cleared, or handed in again."));
        return new Work(label, rooms.scripts.load(id));
    }

    /** Puts the work, but not its writer's nickname, in the library. */
    public Entry save(Script script, String name, boolean replace) {
        if (script.files().size() > 1) {
            return library.saveFolder(Shelf.STORIES, name, script.files(), replace);
        }
        byte[] text = script.text().getBytes(StandardCharsets.UTF_8);
        return script.kind() == Script.Kind.FILL
                ? library.save(Shelf.TEMPLATES, name, ".txt", out -> out.write(text), replace)
                : library.save(Shelf.STORIES, name, ".ink", out -> out.write(text), replace);
    }
}
