package parlour.web.rooms;

import java.util.Optional;
import parlour.app.RoomScene;
import parlour.app.Rooms;
import parlour.room.Room;
import parlour.room.RoomCode;
import parlour.room.StoryRound;
import parlour.story.files.MediaFile;
import parlour.story.view.MediaAddresses;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.web.Links;
import parlour.web.Router;
import parlour.web.Visit;
import parlour.web.stories.ServedMedia;

/** The pictures and sound of a room's stories. Players get those of the story being played, and the host any. */
public final class RoomMedia {
    private final Rooms rooms;

    RoomMedia(Rooms rooms) {
        this.rooms = rooms;
    }

    /** Where a page finds the pictures and sound of the story round. */
    public static MediaAddresses of(RoomScene scene) {
        StoryRound round = scene.room().story();
        return round.pictures().isEmpty()
                ? MediaAddresses.of(scene.files().orElseThrow(), file -> address(scene.code(), round.copy(), file))
                : ServedMedia.ofStoryCalled(round.pictures());
    }

    /** As {@link #of}, for any screen but the projector: a story's sound should come from one place. */
    public static MediaAddresses silent(RoomScene scene) {
        return new MediaAddresses(of(scene).pictures(), MediaAddresses.NONE.sounds());
    }

    /** The address of a file of one of the room's copies. */
    public static String address(RoomCode code, String copy, MediaFile file) {
        return "/rooms/" + code + "/media/" + copy + "/"
                + Links.segment(file.name()).replace("%2F", "/");
    }

    void addTo(Router router) {
        router.get("/rooms/{code}/media/{copy}/<path>", visit -> {
            MediaFile file = find(visit).orElseThrow(() -> new NotFoundException(Message.of("room.copy-gone")));
            ServedMedia.send(file, visit);
        });
    }

    private Optional<MediaFile> find(Visit visit) {
        String copy = visit.path("copy");
        return RoomCode.parse(visit.path("code"))
                .flatMap(rooms::find)
                .filter(room -> visit.mayRun("/rooms/" + visit.path("code"))
                        ? room.copies().contains(copy)
                        : isPlaying(visit, room, copy))
                .flatMap(room -> rooms.files(copy).findMedia(visit.path("path")));
    }

    private static boolean isPlaying(Visit visit, Room room, String copy) {
        return room.roster().at(visit.visitor()).isPresent()
                && room.round() instanceof StoryRound round
                && round.copy().equals(copy);
    }
}
