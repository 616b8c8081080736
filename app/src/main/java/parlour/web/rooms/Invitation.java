package parlour.web.rooms;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import parlour.room.RoomCode;

/**
 * How to join a room: an address to type, and a QR code to scan.
 *
 * @param side the width of the QR code in modules, with its quiet margin
 * @param path its dark modules, as the data of an SVG path
 */
public record Invitation(String address, int side, String path) {
    private static final int MARGIN = 4;

    /** The invitation to a room on the server at a base URL. */
    static Invitation to(String server, RoomCode code) {
        ByteMatrix modules;
        try {
            modules = Encoder.encode(server + "/join/" + code, ErrorCorrectionLevel.M)
                    .getMatrix();
        } catch (WriterException e) {
            throw new IllegalArgumentException("The server's address is too long for a QR code", e);
        }
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            int run = 0;
            for (int x = 0; x <= modules.getWidth(); x++) {
                if (x < modules.getWidth() && modules.get(x, y) == 1) {
                    run++;
                } else if (run > 0) {
                    path.append("M" + (MARGIN + x - run) + " " + (MARGIN + y) + "h" + run + "v1h-" + run + "z");
                    run = 0;
                }
            }
        }
        return new Invitation(shorten(server) + "/join", modules.getWidth() + 2 * MARGIN, path.toString());
    }

    /** An address as a browser lets people type it. */
    public static String shorten(String server) {
        return server.replaceFirst("^https?://", "");
    }
}
