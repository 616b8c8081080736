package parlour.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import parlour.offline.Assets;
import parlour.text.Message;
import parlour.text.NotFoundException;

/** Serves the stylesheets, scripts, pictures and font from inside the jar. */
final class AssetRoutes implements Routes {
    private static final Pattern PART = Pattern.compile("[a-z]+|ace/css");
    private static final Pattern FILE_NAME = Pattern.compile("[\\w-]+\\.(css|js|svg|png|ttf|woff2)");

    private static final class Asset {
        private final byte[] bytes;
        private final byte[] gzipped;
        private final String tag;

        Asset(byte[] bytes) {
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            this.bytes = bytes;
            this.gzipped = gzip(bytes);
            this.tag = "W/\"" + Long.toHexString(checksum.getValue()) + "\"";
        }
    }

    private final Map<String, Asset> loaded = new ConcurrentHashMap<>();

    @Override
    public void addTo(Router router) {
        router.unlimited("/assets/{part}/{file}", visit -> serve(visit, visit.path("part")));
        router.unlimited("/assets/ace/css/{file}", visit -> serve(visit, "ace/css"));
        router.unlimited("/favicon.ico", visit -> visit.redirect("/assets/site/logo.svg"));
    }

    /** Browsers keep each file but ask whether it has changed, so an upgrade never meets a stale script. */
    private void serve(Visit visit, String folder) {
        String file = visit.path("file");
        if (!PART.matcher(folder).matches() || !FILE_NAME.matcher(file).matches()) {
            throw missing();
        }
        Asset asset = loaded.computeIfAbsent(
                folder + "/" + file, name -> new Asset(Assets.find(name).orElseThrow(AssetRoutes::missing)));
        visit.context().res().setHeader("ETag", asset.tag);
        visit.context().res().addHeader("Vary", "Accept-Encoding");
        String type = Assets.type(file);
        if (String.valueOf(visit.context().header("If-None-Match")).contains(asset.tag)) {
            visit.status(304);
        } else if (String.valueOf(visit.context().header("Accept-Encoding")).contains("gzip")) {
            visit.context().res().setHeader("Content-Encoding", "gzip");
            visit.send(type, asset.gzipped);
        } else {
            visit.send(type, asset.bytes);
        }
    }

    /** Pages are sent as they are, but an asset is packed only once, and a whole class fetches the engine together. */
    private static byte[] gzip(byte[] bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    private static NotFoundException missing() {
        return new NotFoundException(Message.of("error.no-file"));
    }
}
