package parlour.story.files;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;

/** The kinds of picture and sound that a story may have. */
public final class MediaTypes {
    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("png", "image/png"),
            Map.entry("jpg", "image/jpeg"),
            Map.entry("jpeg", "image/jpeg"),
            Map.entry("gif", "image/gif"),
            Map.entry("webp", "image/webp"),
            Map.entry("avif", "image/avif"),
            Map.entry("svg", "image/svg+xml"),
            Map.entry("mp3", "audio/mpeg"),
            Map.entry("ogg", "audio/ogg"),
            Map.entry("oga", "audio/ogg"),
            Map.entry("opus", "audio/ogg"),
            Map.entry("wav", "audio/wav"),
            Map.entry("m4a", "audio/mp4"),
            Map.entry("aac", "audio/aac"),
            Map.entry("flac", "audio/flac"),
            Map.entry("weba", "audio/webm"),
            Map.entry("webm", "audio/webm"));

    private static final int SNIFFED_BYTES = 1024;

    private MediaTypes() {}

    /** The media type that a file's extension stands for. */
    public static Optional<String> ofName(String name) {
        return Optional.ofNullable(TYPES.get(FileNames.extension(name)));
    }

    /** The media type of some content, judged by how it begins. An SVG can hold script: serve it in a sandbox. */
    public static Optional<String> sniff(byte[] bytes) {
        return ofName("." + extensionOf(bytes));
    }

    /** The usual extension for some content, or nothing if it is neither a picture nor a sound. */
    public static String extensionOf(byte[] bytes) {
        String start = new String(bytes, 0, Math.min(bytes.length, SNIFFED_BYTES), StandardCharsets.ISO_8859_1);
        if (start.startsWith("\u0089PNG")) {
            return "png";
        } else if (start.startsWith("\u00FF\u00D8\u00FF")) {
            return "jpg";
        } else if (start.startsWith("GIF8")) {
            return "gif";
        } else if (start.startsWith("RIFF")) {
            return start.startsWith("WEBP", 8) ? "webp" : start.startsWith("WAVE", 8) ? "wav" : "";
        } else if (start.startsWith("ftyp", 4)) {
            // An iPhone's HEIC photo is in the same kind of box, and most browsers cannot show it.
            return start.startsWith("avi", 8) ? "avif" : start.contains("mif1") ? "" : "m4a";
        } else if (start.startsWith("OggS")) {
            return "ogg";
        } else if (start.startsWith("fLaC")) {
            return "flac";
        } else if (start.startsWith("\u001AE\u00DF\u00A3")) {
            return "weba";
        } else if (start.startsWith("ID3")) {
            return "mp3";
        } else if (start.length() > 1 && start.charAt(0) == 0xFF && start.charAt(1) >= 0xE0 && start.charAt(1) < 0xFE) {
            return (start.charAt(1) & 6) == 0 ? "aac" : "mp3";
        }
        return start.contains("<svg") && !start.contains("<html") ? "svg" : "";
    }
}
