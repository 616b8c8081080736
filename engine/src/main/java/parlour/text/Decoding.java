package parlour.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;

/** Turns bytes into text, however they were saved: UTF-8, UTF-16, Windows-1252, or a mix of the first and last. */
public final class Decoding {
    private static final int SAMPLE_BYTES = 512;

    /** What Windows-1252 has from 0x80 to 0x9F; the rest of it is the first 256 code points of Unicode. */
    private static final String WINDOWS_PUNCTUATION = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

    private Decoding() {}

    /** The text with no byte-order mark, and with its line ends as they were. */
    public static String decode(byte[] bytes) {
        String text = utf16(bytes, bytes.length)
                .map(charset -> read(bytes, 0, bytes.length, charset))
                .orElseGet(() -> lenientUtf8(bytes, 0, bytes.length));
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The bytes of the file called {@code name} as text with LF line ends. Refuses what is plainly not text. */
    public static String plainText(byte[] bytes, String name) {
        String text = decode(bytes);
        if (text.indexOf('\0') >= 0 || text.startsWith("%PDF-") || text.startsWith("{\\rtf1")) {
            throw new BadInputException(Message.of("text.notPlainText", name));
        }
        return withPlainLineEnds(text);
    }

    /** The text with every CRLF and lone CR turned into LF. */
    public static String withPlainLineEnds(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** The byte order of a file that starts with these bytes, if it is UTF-16, with or without a byte-order mark. */
    public static Optional<Charset> utf16(byte[] start, int length) {
        if (length < 2) {
            return Optional.empty();
        }
        int mark = (start[0] & 0xFF) << 8 | (start[1] & 0xFF);
        if (mark == 0xFFFE || mark == 0xFEFF) {
            return Optional.of(mark == 0xFFFE ? UTF_16LE : UTF_16BE);
        }
        // Unmarked UTF-16 gives itself away: spaces, digits and Latin letters leave every second byte zero.
        int sample = Math.min(length, SAMPLE_BYTES);
        int[] zeros = new int[2];
        for (int i = 0; i < sample; i++) {
            zeros[i & 1] += start[i] == 0 ? 1 : 0;
        }
        int most = Math.max(zeros[0], zeros[1]);
        if (most * 8 > sample && Math.min(zeros[0], zeros[1]) * 8 < most) {
            return Optional.of(zeros[1] > zeros[0] ? UTF_16LE : UTF_16BE);
        }
        return Optional.empty();
    }

    /** Reads a range as UTF-8, taking each byte that is not valid there as Windows-1252. */
    public static String lenientUtf8(byte[] bytes, int offset, int length) {
        String strict = read(bytes, offset, length, UTF_8);
        if (strict.indexOf('\uFFFD') < 0) {
            return strict;
        }
        StringBuilder text = new StringBuilder(length);
        for (int at = offset, end = offset + length; at < end; ) {
            // The first byte of a character says how many it has, by its leading ones.
            int size = Integer.numberOfLeadingZeros(~(bytes[at] << 24));
            String character = size >= 2 && size <= 4 && at + size <= end ? read(bytes, at, size, UTF_8) : "";
            if (!character.isEmpty() && isWrittenAt(character, bytes, at, size)) {
                text.append(character);
                at += size;
            } else {
                text.append(windows1252(bytes[at++]));
            }
        }
        return text.toString();
    }

    /** The character that a byte stands for in Windows-1252. */
    public static char windows1252(byte value) {
        int code = value & 0xFF;
        return code >= 0x80 && code < 0xA0 ? WINDOWS_PUNCTUATION.charAt(code - 0x80) : (char) code;
    }

    private static boolean isWrittenAt(String character, byte[] bytes, int at, int size) {
        return Arrays.equals(character.getBytes(UTF_8), Arrays.copyOfRange(bytes, at, at + size));
    }

    private static String read(byte[] bytes, int offset, int length, Charset charset) {
        return new String(bytes, offset, length, charset);
    }
}
