package parlour.workshop;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Set;
import parlour.story.files.MediaTypes;

/**
 * Takes out of a picture or a sound whatever is neither picture nor sound: where and when it was made, by whom and on
 * what device. A file that is cut short loses its broken end, and is never refused.
 */
public final class Metadata {
    private static final Set<String> PNG_CHUNKS =
            Set.of("IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT bKGD pHYs acTL fcTL fdAT".split(" ", -1));
    private static final Set<String> RIFF_CHUNKS =
            Set.of("VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP", "fmt ", "fact", "data");
    private static final int WEBP_HAS_EXIF_OR_XMP = 0x0C;
    private static final int JPEG_END = 0xD9;
    private static final int JPEG_SCAN = 0xDA;
    private static final int JPEG_COMMENT = 0xFE;
    private static final int GIF_EXTENSION = 0x21;
    private static final int GIF_IMAGE = 0x2C;
    private static final int GIF_END = 0x3B;
    private static final int GIF_FRAME_TIMING = 0xF9;

    private final byte[] bytes;
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

    private Metadata(byte[] bytes) {
        this.bytes = bytes;
    }

    /** The file without its metadata. A photo also loses the note of which way up it goes, so turn it first. */
    public static byte[] removeFrom(byte[] bytes) {
        Metadata file = new Metadata(bytes);
        return switch (MediaTypes.sniff(bytes).orElse("")) {
            case "image/jpeg" -> file.jpeg();
            case "image/png" -> file.png();
            case "image/gif" -> file.gif();
            case "image/webp", "audio/wav" -> file.riff();
            case "audio/mpeg", "audio/aac" -> SoundTags.withoutId3(bytes);
            case "audio/mp4" -> SoundTags.withoutUserData(bytes);
            case "audio/flac" -> SoundTags.withoutFlacBlocks(bytes);
            case "audio/ogg" -> SoundTags.withoutOggComments(bytes);
            case "audio/webm" -> SoundTags.withoutWebmTags(bytes);
            default -> bytes;
        };
    }

    /** Phones add a video or a second picture after the end of the first, so nothing past that is kept. */
    private byte[] jpeg() {
        keep(0, 2);
        int at = 2;
        while (at + 1 < bytes.length && byteAt(at + 1) != JPEG_END) {
            int marker = byteAt(at + 1);
            if (byteAt(at) != 0xFF || marker == 0xFF) {
                at++;
                continue;
            }
            int end = at + 2 + (byteAt(at + 2) << 8 | byteAt(at + 3));
            while (marker == JPEG_SCAN && end < bytes.length && !isJpegMarker(end)) {
                end++;
            }
            boolean isNote = marker == JPEG_COMMENT || (marker & 0xF0) == 0xE0;
            if (!isNote || has("JFIF", at + 4) || has("ICC_PROFILE", at + 4) || has("Adobe\0", at + 4)) {
                keep(at, end);
            }
            at = end;
        }
        keep(at, at + 2L);
        return kept.toByteArray();
    }

    /** Inside a scan, 0xFF is followed by a zero or by one of the eight restart markers. */
    private boolean isJpegMarker(int at) {
        return byteAt(at) == 0xFF && byteAt(at + 1) != 0 && (byteAt(at + 1) & 0xF8) != 0xD0;
    }

    private byte[] png() {
        keep(0, 8);
        for (long at = 8, end; at + 12 <= bytes.length; at = end) {
            end = at + 12 + (ByteBuffer.wrap(bytes).getInt((int) at) & 0xFFFF_FFFFL);
            if (PNG_CHUNKS.contains(new String(bytes, (int) at + 4, 4, ISO_8859_1))) {
                keep((int) at, end);
            }
        }
        return kept.toByteArray();
    }

    private byte[] gif() {
        int at = 13 + paletteBytes(10);
        keep(0, at);
        while (byteAt(at) == GIF_EXTENSION || byteAt(at) == GIF_IMAGE) {
            boolean isImage = byteAt(at) == GIF_IMAGE;
            int end = isImage ? at + 11 + paletteBytes(at + 9) : at + 2;
            while (byteAt(end) != 0) {
                end += 1 + byteAt(end);
            }
            if (isImage || byteAt(at + 1) == GIF_FRAME_TIMING || has("NETSCAPE", at + 3)) {
                keep(at, end + 1L);
            }
            at = end + 1;
        }
        kept.write(GIF_END);
        return kept.toByteArray();
    }

    private int paletteBytes(int flagsAt) {
        return byteAt(flagsAt) < 0x80 ? 0 : 3 << ((byteAt(flagsAt) & 7) + 1);
    }

    private byte[] riff() {
        keep(0, 12);
        for (long at = 12, end; at + 8 <= bytes.length; at = end) {
            long length = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).getInt((int) at + 4) & 0xFFFF_FFFFL;
            end = at + 8 + length + length % 2;
            if (RIFF_CHUNKS.contains(new String(bytes, (int) at, 4, ISO_8859_1))) {
                keep((int) at, end);
            }
        }
        byte[] file = kept.toByteArray();
        ByteBuffer.wrap(file).order(LITTLE_ENDIAN).putInt(4, file.length - 8);
        if (has("VP8X", 12) && file.length > 20) {
            file[20] = (byte) (file[20] & ~WEBP_HAS_EXIF_OR_XMP);
        }
        return file;
    }

    private void keep(int from, long to) {
        if (from < bytes.length) {
            kept.write(bytes, from, (int) Math.min(to, bytes.length) - from);
        }
    }

    private int byteAt(int at) {
        return SoundTags.byteAt(bytes, at);
    }

    private boolean has(String text, int at) {
        return SoundTags.has(bytes, text, at);
    }
}
