package parlour.offline;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import parlour.text.Writable;

/** The assets that a page holds only to make other pages of. They are gzipped, and the engine unpacks one when it must. */
public final class CarriedAssets {
    private CarriedAssets() {}

    /** The name of the resource as which a page gives the engine one. */
    public static String resource(String asset) {
        return "assets/" + asset + ".gz";
    }

    /** The bytes of an asset, given those of its resource. */
    public static byte[] unpack(byte[] resource) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(resource))) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The resources for those of some assets that this build has, by name. */
    static Map<String, byte[]> pack(Collection<String> assets) {
        Map<String, byte[]> resources = new LinkedHashMap<>();
        for (String asset : assets) {
            Assets.find(asset)
                    .ifPresent(bytes ->
                            resources.put(resource(asset), gzipped(bytes).bytes()));
        }
        return resources;
    }

    private static Writable gzipped(byte[] bytes) {
        return out -> {
            try (OutputStream zipping = new GZIPOutputStream(out)) {
                zipping.write(bytes);
            }
        };
    }
}
