package parlour.workshop;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.Stream;

/** Removes the tags from each kind of sound file. Where a file points into itself, they are blanked in place. */
final class SoundTags {
    private static final int ID3_HEADER = 10;
    private static final int ID3_HAS_FOOTER = 0x10;
    private static final int ID3V1_BYTES = 128;
    private static final int DEEPEST_BOX = 4;
    private static final int FLAC_LAST_BLOCK = 0x80;
    private static final int FLAC_STREAM_INFO_END = 42;
    private static final int OGG_HEADER = 27;
    private static final int OGG_POLYNOMIAL = 0x04C11DB7;
    private static final int WEBM_SEGMENT = 0x18538067;
    private static final int WEBM_TAGS = 0x1254C367;
    private static final int WEBM_ATTACHMENTS = 0x1941A469;
    private static final byte WEBM_VOID = (byte) 0xEC;

    private SoundTags() {}

    static byte[] withoutId3(byte[] bytes) {
        int start = 0;
        while (has(bytes, "ID3", start)) {
            int length = 0;
            for (int at = start + 6; at < start + ID3_HEADER; at++) {
                length = length << 7 | (byteAt(bytes, at) & 0x7F);
            }
            start += length + ((byteAt(bytes, start + 5) & ID3_HAS_FOOTER) == 0 ? ID3_HEADER : 2 * ID3_HEADER);
        }
        // Some encoders pad beyond the tag, and the file must still begin as a sound does.
        while (start < bytes.length && bytes[start] == 0) {
            start++;
        }
        int end = has(bytes, "TAG", bytes.length - ID3V1_BYTES) ? bytes.length - ID3V1_BYTES : bytes.length;
        return Arrays.copyOfRange(bytes, Math.min(start, end), end);
    }

    /** A phone's voice memo can say where it was recorded. */
    static byte[] withoutUserData(byte[] bytes) {
        byte[] file = bytes.clone();
        blankBoxes(file, 0, file.length, 0);
        return file;
    }

    private static void blankBoxes(byte[] file, int from, int to, int depth) {
        for (int at = from, length; at + 8 <= to && depth < DEEPEST_BOX; at += length) {
            length = ByteBuffer.wrap(file).getInt(at);
            length = length == 1 && at + 16 <= to ? ByteBuffer.wrap(file).getInt(at + 12) : length;
            if (length < 8 || length > to - at) {
                return;
            }
            String type = new String(file, at + 4, 4, ISO_8859_1);
            if (Stream.of("udta", "meta", "uuid").anyMatch(type::equals)) {
                Arrays.fill(file, at, at + length, (byte) 0);
                ByteBuffer.wrap(file, at, length).putInt(length).put("free".getBytes(ISO_8859_1));
            } else if (Stream.of("moov", "trak", "mdia").anyMatch(type::equals)) {
                blankBoxes(file, at + 8, at + length, depth + 1);
            } else if (Stream.of("mvhd", "tkhd", "mdhd").anyMatch(type::equals) && length >= 28) {
                // These begin with when they were made and changed, in four bytes each or, in version 1, eight.
                Arrays.fill(file, at + 12, at + (file[at + 8] == 1 ? 28 : 20), (byte) 0);
            }
        }
    }

    static byte[] withoutFlacBlocks(byte[] bytes) {
        int sound = 4;
        for (boolean last = false; !last && sound < bytes.length; ) {
            last = (byteAt(bytes, sound) & FLAC_LAST_BLOCK) != 0;
            sound += 4 + (byteAt(bytes, sound + 1) << 16 | byteAt(bytes, sound + 2) << 8 | byteAt(bytes, sound + 3));
        }
        if (sound < FLAC_STREAM_INFO_END || sound > bytes.length) {
            return bytes;
        }
        byte[] file = Arrays.copyOf(bytes, FLAC_STREAM_INFO_END + bytes.length - sound);
        System.arraycopy(bytes, sound, file, FLAC_STREAM_INFO_END, bytes.length - sound);
        file[4] = (byte) FLAC_LAST_BLOCK;
        return file;
    }

    /** The comments are the packet that opens the second page. Zeros after its name read as no comments at all. */
    static byte[] withoutOggComments(byte[] bytes) {
        byte[] file = bytes.clone();
        int page = endOfOggPage(file, 0);
        int first = page + OGG_HEADER + byteAt(file, page + OGG_HEADER - 1);
        boolean isVorbis = has(file, "\3vorbis", first);
        int name = isVorbis ? 7 : 8;
        boolean goesOn = isVorbis || has(file, "OpusTags", first);
        for (int done = 0; goesOn && has(file, "OggS", page) && endOfOggPage(file, page) <= file.length; ) {
            int segments = byteAt(file, page + OGG_HEADER - 1);
            int at = page + OGG_HEADER + segments;
            for (int segment = 0; segment < segments && goesOn; segment++) {
                int length = byteAt(file, page + OGG_HEADER + segment);
                for (int end = at + length; at < end; at++, done++) {
                    // Vorbis wants a set bit after its list of comments.
                    file[at] = done < name ? file[at] : (byte) (isVorbis && done == name + 8 ? 1 : 0);
                }
                goesOn = length == 0xFF;
            }
            signOggPage(file, page);
            page = endOfOggPage(file, page);
        }
        return file;
    }

    private static int endOfOggPage(byte[] file, int page) {
        int segments = byteAt(file, page + OGG_HEADER - 1);
        int end = page + OGG_HEADER + segments;
        for (int segment = 0; segment < segments; segment++) {
            end += byteAt(file, page + OGG_HEADER + segment);
        }
        return end;
    }

    private static void signOggPage(byte[] file, int page) {
        ByteBuffer numbers = ByteBuffer.wrap(file).order(LITTLE_ENDIAN).putInt(page + 22, 0);
        int checksum = 0;
        for (int at = page, end = endOfOggPage(file, page); at < end; at++) {
            checksum ^= file[at] << 24;
            for (int bit = 0; bit < 8; bit++) {
                checksum = checksum << 1 ^ (checksum < 0 ? OGG_POLYNOMIAL : 0);
            }
        }
        numbers.putInt(page + 22, checksum);
    }

    static byte[] withoutWebmTags(byte[] bytes) {
        byte[] file = bytes.clone();
        for (long at = 0, end; at + 12 < file.length; at = end) {
            int id = ByteBuffer.wrap(file).getInt((int) at);
            int sizeAt = (int) at + widthAt(file, (int) at);
            int content = sizeAt + widthAt(file, sizeAt);
            long size = byteAt(file, sizeAt) & (0xFF >> widthAt(file, sizeAt));
            for (int next = sizeAt + 1; next < content; next++) {
                size = size << 8 | byteAt(file, next);
            }
            end = id == WEBM_SEGMENT ? content : content + size;
            if ((id == WEBM_TAGS || id == WEBM_ATTACHMENTS) && end <= file.length && end - at > 9) {
                Arrays.fill(file, (int) at, (int) end, (byte) 0);
                ByteBuffer.wrap(file).put((int) at, WEBM_VOID).putLong((int) at + 1, 1L << 56 | (end - at - 9));
            }
        }
        return file;
    }

    /** In WebM, the first set bit of a number says how many bytes it has. */
    private static int widthAt(byte[] file, int at) {
        return Math.min(8, Integer.numberOfLeadingZeros(byteAt(file, at)) - 23);
    }

    /** A byte without its sign, or zero past the end. */
    static int byteAt(byte[] bytes, int at) {
        return at < bytes.length ? bytes[at] & 0xFF : 0;
    }

    static boolean has(byte[] bytes, String text, int at) {
        return at >= 0
                && at <= bytes.length - text.length()
                && new String(bytes, at, text.length(), ISO_8859_1).equals(text);
    }
}
