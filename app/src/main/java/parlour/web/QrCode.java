package parlour.web;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;

/**
 * A QR code, which the template {@code qr} draws.
 *
 * @param side its width in modules, with its quiet margin
 * @param path its dark modules, as the data of an SVG path
 */
public record QrCode(int side, String path) {
    private static final int MARGIN = 4;

    /** The code for an address. */
    public static QrCode of(String text) {
        ByteMatrix modules;
        try {
            modules = Encoder.encode(text, ErrorCorrectionLevel.M).getMatrix();
        } catch (WriterException e) {
            throw new IllegalArgumentException("An address is too long for a QR code", e);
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
        return new QrCode(modules.getWidth() + 2 * MARGIN, path.toString());
    }
}
