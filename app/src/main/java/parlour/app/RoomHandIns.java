package parlour.app;

import parlour.room.HandIns.HandIn;
import parlour.room.RoomCode;
import parlour.room.Script;
import parlour.story.files.StoryFiles;
import parlour.text.NotFoundException;

/** Takes pupils' work into a room, and from there into the library. */
public final class RoomHandIns {
    /** A piece of work, and who handed it in. */
    public record Work(HandIn label, Script script) {}

    private final Rooms rooms;
    private final Installation installation;

    public RoomHandIns(Rooms rooms, Installation installation) {
        this.rooms = rooms;
        this.installation = installation;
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

    /** Puts the work, but not its writer's nickname, in the library under a title, and returns its name there. */
    public String save(Script script, String title, boolean replace) {
        return script.kind() == Script.Kind.FILL
                ? installation
                        .templates()
                        .save(RoomScripts.template(script).withTitle(title), replace)
                        .name()
                : new Publishing(installation.library())
                        .publish(StoryFiles.of(script.files()), title, replace)
                        .name();
    }
}
