package parlour.offline;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.Deflater;
import parlour.text.Sha256;

/**
 * A large classic script, deflated to less than half its size in the page. {@code engine/offline.js} unpacks and runs it.
 *
 * @param element the HTML that holds it
 * @param permit what lets it run under a content security policy
 */
record PackedScript(String element, String permit) {
    private static final Map<String, PackedScript> PACKED = new ConcurrentHashMap<>();

    static PackedScript of(String asset) {
        return PACKED.computeIfAbsent(asset, PackedScript::pack);
    }

    /** The source in a content security policy that allows exactly this script or style. */
    static String permit(String text) {
        return permit(text.getBytes(StandardCharsets.UTF_8));
    }

    private static String permit(byte[] bytes) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Sha256.of(bytes)) + "'";
    }

    private static PackedScript pack(String asset) {
        byte[] script = Inlining.bytes(asset);
        Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        deflater.setInput(script);
        deflater.finish();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 16];
        while (!deflater.finished()) {
            packed.write(buffer, 0, deflater.deflate(buffer));
        }
        deflater.end();
        return new PackedScript(
                "<script type=\"text/plain\" data-packed=\"" + asset + "\" data-size=\"" + script.length + "\">"
                        + Base64.getEncoder().encodeToString(packed.toByteArray()) + "</script>\n",
                permit(script));
    }
}
