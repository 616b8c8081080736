package parlour.web.rooms;

import parlour.room.RoomCode;
import parlour.web.Links;
import parlour.web.QrCode;

/** How to join a room: an address to type, and a QR code to scan. */
public record Invitation(String address, QrCode qr) {
    /** The invitation to a room on the server at a base URL. */
    static Invitation to(String server, RoomCode code) {
        return new Invitation(Links.typed(server) + "/join", QrCode.of(server + "/join/" + code));
    }
}
