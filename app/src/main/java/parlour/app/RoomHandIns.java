package parlour.app;

import java.util.Optional;
import parlour.app.Publishing.Published;
import parlour.fill.Template;
import parlour.room.HandIns.HandIn;
import parlour.room.RoomCode;
import parlour.room.RoomCopy;
import parlour.text.NotFoundException;

/** Takes pupils' work into a room, and from there into the library. */
public final class RoomHandIns {
    /** A piece of work, and who handed it in. */
    public record HandedIn(HandIn label, RoomCopy copy) {}

    private final Rooms rooms;
    private final Installation installation;

    public RoomHandIns(Rooms rooms, Installation installation) {
        this.rooms = rooms;
        this.installation = installation;
    }

    /** Takes a player's work under their nickname. It replaces their last of that title only if it has just added to it. */
    public void take(RoomCode code, String visitor, RoomCopy copy) {
        String outgrown = rooms.find(code)
                .flatMap(room -> room.roster()
                        .at(visitor)
                        .flatMap(player -> room.handIns().namesake(player, copy)))
                .flatMap(piece -> rooms.store.copy(piece.copy()))
                .filter(copy::holdsAllOf)
                .map(RoomCopy::id)
                .orElse("");
        rooms.change(code, copy, room -> room.clearHandIn(outgrown).handIn(visitor, copy));
    }

    /** A piece that was handed in to this room. */
    public HandedIn get(RoomCode code, String id) {
        HandIn label = rooms.find(code)
                .flatMap(room -> room.handIns().find(id))
                .orElseThrow(() -> new NotFoundException("That work has been cleared, or handed in again."));
        return new HandedIn(label, rooms.copies.load(id));
    }

    /** Puts the work, but not its writer's nickname, in the library under a title. */
    public Published save(RoomCopy copy, String title, boolean replace) {
        if (copy instanceof RoomCopy.OfStory story) {
            return new Publishing(installation.library()).publish(story.files(), title, replace);
        }
        Template template = RoomCopies.template((RoomCopy.OfFillIn) copy).withTitle(title);
        return new Published(installation.templates().save(template, replace).name(), Optional.empty());
    }
}
