package parlour.games.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/** Escapes each {@code &} that starts no entity, as in Cats & Crates, which XML written by hand or by a script has. */
final class BareAmpersands extends Input.BlockStream {
    private static final int BLOCK = 1 << 14;
    private static final int LONGEST_ENTITY = 34;
    private static final Pattern BARE =
            Pattern.compile("&(?!(?:[A-Za-z_][\\w.-]{1,31}|#\\d{1,7}|#x\\p{XDigit}{1,6});)");

    private final InputStream in;
    private String carried = "";
    private InputStream pending = InputStream.nullInputStream();

    BareAmpersands(InputStream in) {
        this.in = in;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (pending.available() == 0) {
            byte[] block = in.readNBytes(BLOCK);
            String text = carried + new String(block, ISO_8859_1);
            // An entity may be cut in two at the end of a full block.
            int last = text.lastIndexOf('&');
            int end = block.length == BLOCK && last > text.length() - LONGEST_ENTITY ? last : text.length();
            carried = text.substring(end);
            String whole = text.substring(0, end);
            pending = new ByteArrayInputStream(
                    (last < 0 ? whole : BARE.matcher(whole).replaceAll("&amp;")).getBytes(ISO_8859_1));
        }
        return pending.read(into, offset, length);
    }
}
