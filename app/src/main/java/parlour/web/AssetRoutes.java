package parlour.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import parlour.text.NotFoundException;

/** Serves the stylesheets, scripts, pictures and font from inside the jar. */
final class AssetRoutes implements Routes {
    private static final String ACE = "/META-INF/resources/webjars/ace/1.23.4/";
    private static final Pattern PART = Pattern.compile("[a-z]+");
    private static final Pattern FILE_NAME = Pattern.compile("[\\w-]+\\.(css|js|svg|ttf)");
    private static final Map<String, String> TYPES = Map.of(
            "css", "text/css;charset=utf-8",
            "js", "text/javascript;charset=utf-8",
            "svg", "image/svg+xml",
            "ttf", "font/ttf");

    private static final class Asset {
        private final byte[] bytes;
        private final String tag;

        Asset(byte[] bytes) {
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            this.bytes = bytes;
            this.tag = "\"" + Long.toHexString(checksum.getValue()) + "\"";
        }
    }

    private final Map<String, Asset> loaded = new ConcurrentHashMap<>();

    @Override
    public void addTo(Router router) {
        router.unlimited("/assets/{part}/{file}", visit -> serve(visit, folderOf(visit.path("part"))));
        router.unlimited("/assets/ace/css/{file}", visit -> serve(visit, ACE + "css/"));
        router.unlimited("/favicon.ico", visit -> visit.redirect("/assets/site/logo.svg"));
    }

    private static String folderOf(String part) {
        if (!PART.matcher(part).matches()) {
            throw missing();
        }
        return switch (part) {
            case "fonts" -> "/parlour/fonts/";
            case "ace" -> ACE + "src-min-noconflict/";
            default -> "/parlour/assets/" + part + "/";
        };
    }

    /** Browsers keep each file but ask whether it has changed, so an upgrade never meets a stale script. */
    private void serve(Visit visit, String folder) {
        String file = visit.path("file");
        if (!FILE_NAME.matcher(file).matches()) {
            throw missing();
        }
        Asset asset = loaded.computeIfAbsent(folder + file, AssetRoutes::load);
        visit.context().res().setHeader("ETag", asset.tag);
        if (String.valueOf(visit.context().header("If-None-Match")).contains(asset.tag)) {
            visit.status(304);
        } else {
            visit.send(TYPES.getOrDefault(file.substring(file.indexOf('.') + 1), ""), asset.bytes);
        }
    }

    private static Asset load(String resource) {
        try (InputStream in = AssetRoutes.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw missing();
            }
            return new Asset(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static NotFoundException missing() {
        return new NotFoundException("There is no such file.");
    }
}
